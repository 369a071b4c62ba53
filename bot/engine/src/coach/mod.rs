//! Internal: hints, reviews, puzzles and the course.
//!
//! ```
//! use foxgeese_engine::History;
//! use foxgeese_engine::coach::{Attempt, Puzzle};
//!
//! let puzzle = Puzzle::daily(20_808);
//! let line = puzzle.solution();
//! let attempt = puzzle.attempt(&History::new(puzzle.position), line[0]);
//! assert_eq!(attempt, Attempt::Continues { reply: line[1] });
//! ```

mod course;
mod facts;
mod hint;
mod judge;
mod proofs;
pub(crate) mod prover;
mod puzzle;
mod review;

pub use crate::Verdict;
pub use course::Lesson;
pub use hint::{Advice, Hint, Reason, advise, hint};
pub use proofs::Tactic;
pub use puzzle::{
    Attempt, Blunder, Calendar, CalendarError, Goal, PoolError, PoolPuzzle, Puzzle, PuzzleError,
    Theme,
};
pub use review::{
    Breakthrough, Cause, Fault, Loss, Mistake, Retried, Review, TurningPoint, review,
};
