//! Analysis boards, puzzles, and games played on from a review.

mod analysis;
mod puzzles;
mod retries;
mod trainer;
