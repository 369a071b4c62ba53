//! Why a bar stops a member, or why a moderator may not do something.

use crate::moderation::Bar;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ModerationRefusal {
    Barred(Bar),
    OpponentBarred,
    NotModerator,
    OwnGame,
    OwnOpponent,
    Oneself,
    OnManager,
    /// Discord has not said who manages the server.
    ManagersUnknown,
    OnBot,
    NotBarred,
}
