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
    RoleId,
    /// Later messages have larger ids.
    MessageId,
    /// The number that players see. It is never reused.
    GameId,
    /// An analysis board. It is never reused.
    AnalysisId,
    /// Players see this too, and it is never reused.
    TournamentId,
    /// What games and leaderboards belong to: a server, else a DM channel.
    Scope,
}
