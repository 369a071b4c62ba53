//! Hints, reviews, analysis boards, the course and puzzles.

pub(super) mod analysis;
mod blunders;
mod course;
pub(super) mod fair_play;
mod puzzles;
mod review;
pub(super) mod trainer;
