//! How a newcomer judges as the fox.

use super::Evaluator;
use crate::Position;

/// Counts the geese, and takes the far end of the board for the safe one, though that is where a
/// fox is trapped.
pub(crate) struct Timid;

impl Evaluator for Timid {
    fn evaluate(&mut self, position: &Position) -> i32 {
        200 * position.geese.len() as i32 - 60 * i32::from(position.fox.rank())
    }
}
