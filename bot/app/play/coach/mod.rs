//! Hints, reviews, analysis boards and puzzles.

pub(super) mod analysis;
mod blunders;
pub(super) mod fair_play;
mod puzzles;
mod review;
pub(super) mod trainer;
