//! The rules of a match, tested with no database and no Discord.

mod arena;
mod challenges;
mod counting;
mod deadlines;
mod display;
mod fair_clock;
pub mod fixture;
mod leaving;
mod matches;
mod moves;
mod notices;
mod offers;
mod quick;
mod rapid;
mod setup;
mod sprint;
mod undo;
