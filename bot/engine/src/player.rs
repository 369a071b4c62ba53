//! The computer player.

use crate::eval::Baseline;
use crate::search::{Search, Settings};
use crate::{History, Level, Move, Side};

/// The move that the computer plays, or `None` if the game is over.
///
/// The same game, level and seed give the same move on every machine.
pub fn best_move(history: &History, level: Level, seed: u64) -> Option<Move> {
    let (nodes, depth, noise) = match level {
        Level::Easy => (300, 2, 120),
        Level::Medium => (3_000, 5, 30),
        Level::Hard => (100_000, 64, 3),
    };
    let settings = Settings {
        depth,
        noise,
        ..Settings::full(nodes)
    };
    let choice = Search::new(history, Baseline, settings, seed).run()?;
    Some(choice.play)
}

/// Internal: whether a quick search prefers `side`'s prospects to a draw.
#[doc(hidden)]
pub fn is_ahead(history: &History, side: Side) -> bool {
    match Search::new(history, Baseline, Settings::full(5_000), 0).run() {
        Some(choice) if history.position().turn() == side => choice.score > 0,
        Some(choice) => choice.score < 0,
        None => history.outcome().and_then(|outcome| outcome.winner()) == Some(side),
    }
}
