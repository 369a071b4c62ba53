//! Recording where a game's messages are, and deciding who is notified.

pub(super) mod notices;
pub(super) mod sync;
pub(super) mod thread;
