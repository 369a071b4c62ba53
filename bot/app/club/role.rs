//! Moving the champion's role.

use crate::basics::{RoleId, UserId, keys};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Holder {
    pub role: RoleId,
    pub player: UserId,
}

/// What has yet to be done for the champion, and nobody else, to hold the role.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RoleMove {
    pub take: Vec<Holder>,
    pub give: Option<Holder>,
}

impl RoleMove {
    /// `known` are all who may hold a role of the bot's giving, each with whether they are sure to.
    pub fn toward(wanted: Option<Holder>, known: &[(Holder, bool)]) -> Self {
        let holders = known.iter().map(|&(holder, _)| holder);
        Self {
            take: holders.filter(|&holder| Some(holder) != wanted).collect(),
            give: wanted.filter(|&wanted| !known.contains(&(wanted, true))),
        }
    }

    pub fn is_done(&self) -> bool {
        *self == Self::default()
    }
}

/// How a try at taking the role back has ended, unless it is to be repeated.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoleRemoval {
    Done,
    BotRemoved,
}

/// A manager's answer to the question which role the champion gets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoleChoice {
    /// The bot makes one.
    New,
    /// They vouch for this one, in the channels that the bot cannot see.
    Existing(RoleId),
}

/// Why a role is not accepted as the champion's, or not given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    Deleted,
    Everyone,
    Managed,
    /// It has a permission that `@everyone` lacks.
    GivesPower,
    /// A channel's own settings give it one.
    GivesPowerInChannel,
    /// Moderators cannot act on a member whose role is above their own.
    AboveModerator,
    CallerCannotManageRoles,
    AboveCaller,
    BotCannotManageRoles,
    AboveBot,
    ChampionLeft,
    /// The server asks it of moderators, and the bot's owner has not set it up.
    TwoFactor,
}

keys! { Obstacle {
    Deleted = "deleted", Everyone = "everyone", Managed = "managed", GivesPower = "gives_power",
    CallerCannotManageRoles = "caller_cannot_manage", AboveCaller = "above_caller",
    BotCannotManageRoles = "bot_cannot_manage", AboveBot = "above_bot", ChampionLeft = "champion_left",
    GivesPowerInChannel = "gives_power_in_channel", TwoFactor = "two_factor",
    AboveModerator = "above_moderator",
} }
