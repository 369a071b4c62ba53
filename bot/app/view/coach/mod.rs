//! What the coach says: hints, reviews, replays, the tutorial and puzzles.
//!
//! A phone shows the end of a message, so what answers a tap is in the footer, as plain text.

mod control;
mod exercise;
pub mod hint;
pub mod puzzle;
pub mod replay;
pub mod review;
pub mod tutorial;

pub use control::{CoachControl, Page};
