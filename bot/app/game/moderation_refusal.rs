//! Why a bar stops a member, or why a moderator or a manager may not do something.

use crate::moderation::Bar;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ModerationRefusal {
    Barred(Bar),
    OpponentBarred,
    NotModerator,
    OwnGame,
    OwnOpponent,
    OwnTournament,
    Oneself,
    OnManager,
    /// Discord has not said who manages the server.
    ManagersUnknown,
    /// Discord has not said which channels the caller sees.
    ChannelsUnknown,
    OnBot,
    NotBarred,
}
