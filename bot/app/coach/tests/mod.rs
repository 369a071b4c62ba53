//! The coach's rules, tested with no database and no Discord.

mod analysis;
mod fair_play;
mod lessons;
mod puzzles;
mod trainer;
