//! Lessons, puzzles, analysis boards and finished rounds to learn from, as plain types. No I/O.

mod analysis;
mod basics;
mod course;
mod exercise;
mod past_round;
mod protected;
mod puzzle;
mod review_page;
#[cfg(test)]
mod tests;
mod trainer;

pub use analysis::{ANALYSES_KEPT, Analysis, AnalysisDetails, AnalysisSource, SeenAnalysis, Step};
pub use basics::{Basic, Miss};
pub use course::{Answer, CourseProgress, Exercise};
pub use exercise::Tap;
pub use past_round::{NamedRound, PRACTICE_LEVEL, PastRound};
pub use protected::ProtectedPositions;
pub use puzzle::{PUZZLE_GRACE, PuzzleDetails, PuzzleId, PuzzleSession, PuzzleStatus, WrongTry};
pub use review_page::{Attempt, Page, Topic};
pub use trainer::{Origin, Stake, Trainee, Training};
