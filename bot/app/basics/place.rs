//! Where things happen.

use super::{ChannelId, MessageId, Scope};

/// Where somebody used the bot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub scope: Scope,
    pub channel: ChannelId,
    pub in_server: bool,
    /// False where the app is only user-installed: there it can answer, but never speak first.
    pub bot_present: bool,
}

impl Place {
    /// A player's DM with the bot, where no second person can come.
    pub fn is_alone_with_bot(self) -> bool {
        self.bot_present && !self.in_server
    }
}

/// The way to a board.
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
    /// By a release that kept no record.
    Unrecorded,
}
