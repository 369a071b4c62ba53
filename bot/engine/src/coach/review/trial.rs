//! Which other move would have lasted longest, estimated by playing on from each.
//!
//! A verdict cannot tell: it says who wins, and not how soon.

use std::cmp::Reverse;

use crate::coach::facts::{after, until};
use crate::searches::best_play;
use crate::{History, Move};

/// For each move of a quick trial, and of a careful one.
const QUICK_NODES: u64 = 300;
const CAREFUL_NODES: u64 = 1_000;
/// The quick trials stop after this many plies in all.
const QUICK_PLIES: usize = 3_000;
/// So many of the moves that they favour get careful trials, so many each.
const FINALISTS: usize = 5;
const CAREFUL_TRIALS: u64 = 4;
/// A trial stops once it has outlasted the round by this many plies.
const OVERTIME: usize = 30;
/// Fewer plies than this, gained in an average trial, are put down to chance.
const LEAST_GAIN: usize = 8;

/// One of the loser's `plies`, which come latest first, and the move that lasts longest there.
pub(super) fn longest_lasting(history: &History, plies: &[usize]) -> Option<(usize, Move)> {
    let limit = history.moves().len() + OVERTIME;
    let (mut tried, mut spent) = (Vec::new(), 0);
    for &ply in plies {
        let game = until(history, ply);
        for play in game.legal_moves() {
            if play != history.moves()[ply] && spent < QUICK_PLIES {
                let length = length(after(&game, play), limit, QUICK_NODES, 0);
                spent += length - ply;
                tried.push((ply, play, length));
            }
        }
    }
    tried.sort_by_key(|&(.., length)| Reverse(length));

    let gain = |(ply, play, _)| {
        let total = |play| -> usize {
            let game = after(&until(history, ply), play);
            let trial = |seed| length(game.clone(), limit, CAREFUL_NODES, seed);
            (1..=CAREFUL_TRIALS).map(trial).sum()
        };
        let gain = total(play).checked_sub(total(history.moves()[ply]))?;
        (gain >= LEAST_GAIN * CAREFUL_TRIALS as usize).then_some((ply, play, gain))
    };
    let finalists = tried.into_iter().take(FINALISTS).filter_map(gain);
    let (ply, play, _) = finalists.max_by_key(|&(.., gain)| gain)?;
    Some((ply, play))
}

/// The game's plies, up to `limit`, once the engine has played it out for both sides.
fn length(mut game: History, limit: usize, nodes: u64, seed: u64) -> usize {
    while game.moves().len() < limit
        && let Some(choice) = best_play(&game, nodes, seed)
        && game.play(choice.play).is_ok()
    {}
    game.moves().len()
}
