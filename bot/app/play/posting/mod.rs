//! Recording where a game's messages are, and deciding who is notified.

pub(super) mod notices;
pub(super) mod sync;
mod table;
pub(super) mod thread;
