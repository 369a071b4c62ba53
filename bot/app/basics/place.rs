//! Servers, channels and links to messages.

use super::{ChannelId, MessageId, Scope};

/// Where somebody used the bot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub scope: Scope,
    pub channel: ChannelId,
    pub in_server: bool,
    /// This is false where the app is only user-installed, so the bot can answer but never speak first.
    pub bot_present: bool,
}

impl Place {
    /// Whether this is a player's DM with the bot, which no second person can join.
    pub fn is_alone_with_bot(self) -> bool {
        self.bot_present && !self.in_server
    }
}

/// The parts of a link to a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link {
    pub server: Option<Scope>,
    pub channel: ChannelId,
    pub message: Option<MessageId>,
}

/// Where an earlier run registered the commands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Registered {
    Everywhere,
    In(Scope),
    /// An older release registered them, and kept no record.
    Unrecorded,
}
