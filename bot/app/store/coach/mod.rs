//! Analysis boards, the course, puzzles, and games played on from a review.

mod analysis;
mod course;
mod puzzles;
mod retries;
mod trainer;
