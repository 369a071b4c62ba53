//! An alert tells members who asked for it that somebody waits for a quick game.

use std::time::Duration;

use crate::basics::UserId;

/// A member has at most one alert in this time, from all servers together.
pub const ALERT_PAUSE: Duration = Duration::from_hours(24);
/// Each costs a request to Discord, and only one of them can take the game.
pub const ALERTS_A_CHALLENGE: u32 = 25;

/// One message, and whom it tells.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Alert {
    /// A ping under the challenge.
    InChannel(Vec<UserId>),
    Direct(UserId),
}

impl Alert {
    pub fn members(&self) -> &[UserId] {
        match self {
            Self::InChannel(members) => members,
            Self::Direct(member) => std::slice::from_ref(member),
        }
    }

    /// The alert for those of its members who are `kept`, if there are any.
    pub fn only_for(self, kept: Vec<UserId>) -> Option<Self> {
        match self {
            _ if kept.is_empty() => None,
            Self::InChannel(_) => Some(Self::InChannel(kept)),
            Self::Direct(_) => Some(self),
        }
    }
}
