//! Tournaments, with their entrants and pairings.

pub(super) mod cards;
mod rows;
mod save;
mod series;
