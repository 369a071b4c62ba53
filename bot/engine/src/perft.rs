//! Counting move sequences, to test and time the move generator.

use crate::{Position, Side};

/// The number of sequences of `depth` moves from a position.
///
/// Draw rules are ignored, and a won position has no moves. Each chain, by path and stopping
/// point, is one move.
///
/// ```
/// use foxgeese_engine::{Position, RuleSet, Side, perft};
///
/// assert_eq!(perft(&Position::start(RuleSet::Classic, Side::Geese), 3), 172);
/// ```
pub fn perft(position: &Position, depth: u32) -> u64 {
    match depth {
        0 => 1,
        _ if position.has_too_few_geese() => 0,
        1 => position.count_moves(),
        // Nearly all the work is here, where a call for each child would cost more than its count.
        2 => {
            let mut leaves = 0;
            position.for_each_move(|next| {
                let child = position.after(next);
                if position.turn == Side::Geese || !child.has_too_few_geese() {
                    leaves += child.count_moves();
                }
            });
            leaves
        }
        _ => {
            let mut leaves = 0;
            position.for_each_move(|next| leaves += perft(&position.after(next), depth - 1));
            leaves
        }
    }
}
