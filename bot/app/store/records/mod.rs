//! Results, and the scoreboards and leaderboards that are summed from them.

mod entries;
mod leaderboard;
mod seasons;
pub(super) mod standings;
mod survival;
