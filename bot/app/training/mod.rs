//! Lessons, puzzles, analysis boards and finished rounds to learn from, as plain types. No I/O.

mod analysis;
mod exercise;
mod guarded;
mod lesson;
mod past_round;
mod puzzle;
#[cfg(test)]
mod tests;

pub use analysis::{ANALYSES_KEPT, Analysis, AnalysisSheet, SeenAnalysis, Step, Subject};
pub use exercise::Tap;
pub use guarded::Guarded;
pub use lesson::{Lesson, Miss};
pub use past_round::{NamedRound, PRACTICE_LEVEL, PastRound};
pub use puzzle::{PUZZLE_GRACE, Progress, PuzzleId, PuzzleSheet, Solving, WrongTry};
