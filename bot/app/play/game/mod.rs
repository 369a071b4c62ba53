//! Starting a game, finding it, acting on it and saving it.

pub(super) mod act;
mod computer;
pub(super) mod find;
pub(super) mod lookup;
pub(super) mod next_game;
pub(super) mod results;
pub(super) mod save;
pub(super) mod start;
