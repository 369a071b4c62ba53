//! What the coach says: hints, reviews, replays, analysis, the course and puzzles.
//!
//! A phone shows the end of a message, so what answers a tap is in the footer, as plain text.

pub mod analysis;
mod control;
pub mod course;
pub(super) mod exercise;
pub mod hint;
pub(super) mod progress;
pub mod puzzle;
mod reasons;
pub mod replay;
pub mod review;
mod standing;
mod trainer;
pub mod tutorial;

pub use control::{AnalysisControl, CoachControl};
pub use trainer::TrainerControl;
