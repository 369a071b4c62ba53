//! Who stands better in any position, a game's last included.

use super::facts::after;
use crate::{History, Move, Outcome, Verdict, analyse};

/// The verdict on the present position, and the best move unless the game is over.
pub(super) fn judge(history: &History, nodes: u64) -> (Verdict, Option<Move>) {
    let Some(analysis) = analyse(history, nodes) else {
        let winner = history.outcome().and_then(Outcome::winner);
        let won = |winner| Verdict::Forced { winner, plies: 0 };
        return (winner.map_or(Verdict::Drawn, won), None);
    };
    (analysis.verdict, Some(analysis.best))
}

/// How the game stands for the mover after `play`, from -1 to 1.
pub(super) fn worth(history: &History, play: Move, nodes: u64) -> f32 {
    let mover = history.position().turn;
    judge(&after(history, play), nodes).0.for_side(mover)
}

/// The best of `options` and its worth to the mover, after a search of `nodes` for each.
pub(super) fn best_of(
    history: &History,
    options: impl Iterator<Item = Move>,
    nodes: u64,
) -> Option<(Move, f32)> {
    let weighed = options.map(|play| (play, worth(history, play, nodes)));
    weighed.max_by(|(x, a), (y, b)| a.total_cmp(b).then(x.jumps().cmp(&y.jumps())))
}
