//! Running a tournament and its games.

mod cards;
pub(super) mod manage;
pub(super) mod pairings;
pub(super) mod series;
