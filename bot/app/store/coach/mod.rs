//! Analysis boards and puzzles.

mod analysis;
mod puzzles;
mod trainer;
