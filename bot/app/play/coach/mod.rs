//! Hints, reviews, analysis boards and puzzles.

pub(super) mod analysis;
pub(super) mod fair_play;
mod puzzles;
mod review;
