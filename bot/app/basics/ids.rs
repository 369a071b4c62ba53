//! Each kind of id has its own type, so that one cannot be passed for another.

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
    /// Players see this number. It is never reused.
    GameId,
    /// This identifies an analysis board. It is never reused.
    AnalysisId,
    /// Players see this number. It is never reused.
    TournamentId,
    /// Games and leaderboards belong to a scope, which is a server or else a DM channel.
    Scope,
}
