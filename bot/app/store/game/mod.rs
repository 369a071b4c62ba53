//! Games, with their seats and rounds.

mod details;
pub(super) mod find;
mod rounds;
pub(super) mod rows;
pub(super) mod save;
mod sprints;
