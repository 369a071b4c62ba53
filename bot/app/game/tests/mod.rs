//! The rules of a match, tested with no database and no Discord.

mod deadlines;
mod downtime;
pub mod fixture;
mod rapid;
