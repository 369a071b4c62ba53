//! The coach's claims, checked by plainer means than its own.

mod course;
mod hints;
mod mistakes;
mod plain;
mod pool;
mod puzzles;
mod reviews;
