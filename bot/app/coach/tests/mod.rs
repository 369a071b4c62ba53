//! The coach's rules, tested with no database and no Discord.

mod analysis;
mod basics;
mod course;
mod fair_play;
mod puzzles;
mod trainer;
