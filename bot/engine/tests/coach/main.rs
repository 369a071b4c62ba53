//! The coach's claims, checked by plainer means than its own.

mod hints;
mod plain;
mod puzzles;
mod reviews;
