//! A tournament's card, its standings, and what its entrants are told.

pub mod announce_role;
pub mod announcement;
pub mod arena;
pub mod card;
mod control;
mod field;
mod labels;
pub mod list;
mod picture;
pub mod refusal;
pub mod reply;
mod series;
pub mod standings;
pub mod time_choices;

pub use control::TournamentControl;
