//! The settings of players and servers.

pub(super) mod languages;
pub(super) mod player;
mod server;
