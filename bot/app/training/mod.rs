//! Lessons, puzzles and finished rounds to learn from, as plain types. No I/O.

mod exercise;
mod lesson;
mod past_round;
mod puzzle;

pub use exercise::Tap;
pub use lesson::{Lesson, Miss};
pub use past_round::{NamedRound, PastRound};
pub use puzzle::{Progress, PuzzleId, PuzzleSheet, Solving, WrongTry};
