//! Who and where: Discord's ids as our own types, so that one cannot stand in for another.

use std::fmt;
use std::num::{NonZeroU64, ParseIntError};
use std::str::FromStr;

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident),* $(,)?) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(pub NonZeroU64);

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }

        impl FromStr for $name {
            type Err = ParseIntError;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                text.parse().map(Self)
            }
        }
    )*};
}

ids! {
    UserId,
    ChannelId,
    /// Later messages have larger ids.
    MessageId,
    /// The number that players see. It is never reused.
    GameId,
    /// What games and leaderboards belong to: a server, else a DM channel.
    Scope,
}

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

/// The person behind a command or click.
#[derive(Clone, Debug)]
pub struct Caller {
    pub user: UserId,
    pub name: String,
    pub place: Place,
    /// Whether other people see the bot's public replies to this person.
    pub seen_by_others: bool,
    pub manages_server: bool,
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
