//! Static judgements of a position, always from the geese's side.

mod baseline;
mod learned;
mod timid;

pub(crate) use baseline::Baseline;
pub use learned::CERTAIN;
pub(crate) use learned::Learned;
pub(crate) use timid::Timid;

use crate::Position;

/// Judges the positions at the search's horizon.
pub(crate) trait Evaluator {
    /// How well the geese stand in a game that is not over. A draw is worth 0.
    fn evaluate(&mut self, position: &Position) -> i32;
}
