//! What the coach says: hints, reviews, replays, the tutorial and puzzles.

mod control;
mod exercise;
pub mod hint;
pub mod puzzle;
pub mod replay;
pub mod review;
pub mod tutorial;

pub use control::{CoachControl, Page};
