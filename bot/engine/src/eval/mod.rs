//! Static judgements of a position, always from the geese's side.

mod baseline;

pub(crate) use baseline::Baseline;

use crate::Position;

/// Judges the positions at the search's horizon.
pub(crate) trait Evaluator {
    /// How well the geese stand in a game that is not over.
    fn evaluate(&mut self, position: &Position) -> i32;

    /// What a draw is worth to the geese, on the same scale.
    fn draw(&self) -> i32;
}
