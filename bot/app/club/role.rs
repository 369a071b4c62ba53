//! Moving the champion's role.

use crate::basics::{RoleId, UserId, keys};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Holder {
    pub role: RoleId,
    pub player: UserId,
}

/// The pending changes that leave the role with the champion and nobody else.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RoleMove {
    pub take: Vec<Holder>,
    pub give: Option<Holder>,
}

impl RoleMove {
    /// `known` lists everyone who may hold a role that the bot gave, with whether that is certain.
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

/// The final result of an attempt to remove the role. An attempt that is to be retried has none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoleRemoval {
    Done,
    BotRemoved,
}

/// A manager's answer to the question which role the champion gets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoleChoice {
    /// The bot creates a role.
    New,
    /// The manager confirms that this role is harmless in the channels that the bot cannot see.
    Existing(RoleId),
}

/// Why a role is not accepted as the champion's, or not given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    Deleted,
    Everyone,
    Managed,
    /// The role has a permission that `@everyone` lacks.
    GivesPower,
    /// A channel's overwrites give the role such a permission.
    GivesPowerInChannel,
    /// Moderators cannot act on a member whose role is above their own.
    AboveModerator,
    CallerCannotManageRoles,
    AboveCaller,
    BotCannotManageRoles,
    AboveBot,
    ChampionLeft,
    /// The server requires two-factor authentication of moderators, and the bot's owner lacks it.
    TwoFactor,
}

keys! { Obstacle {
    Deleted = "deleted", Everyone = "everyone", Managed = "managed", GivesPower = "gives_power",
    CallerCannotManageRoles = "caller_cannot_manage", AboveCaller = "above_caller",
    BotCannotManageRoles = "bot_cannot_manage", AboveBot = "above_bot", ChampionLeft = "champion_left",
    GivesPowerInChannel = "gives_power_in_channel", TwoFactor = "two_factor",
    AboveModerator = "above_moderator",
} }
