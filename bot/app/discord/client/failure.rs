//! Why a request to Discord failed, sorted by what can be done about it.

use std::time::Duration;

use crate::basics::GameId;

pub type Sent<T> = Result<T, Failure>;

pub const TOKEN_REJECTED: &str =
    "Discord rejected DISCORD_TOKEN; copy a new one from the Bot page of the Developer Portal";

/// Holds no address, since an interaction's address holds its token.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Failure {
    /// It was not carried out, and another try may be.
    #[error("{0}")]
    Transient(String),
    /// We did not hear Discord's reply, so it may have been carried out.
    #[error("{0}")]
    Unheard(String),
    #[error("Discord asks for a pause of {0:.1?}")]
    RateLimited(Duration),
    #[error("the interaction had already been answered")]
    AlreadyAnswered,
    #[error("the interaction's token is no longer valid")]
    TokenExpired,
    /// A new message may do.
    #[error("the message is gone, or can no longer be edited")]
    MessageGone,
    #[error("the bot lacks a permission")]
    MissingPermission,
    /// Nobody can play there.
    #[error("the channel is gone or locked")]
    ChannelClosed,
    #[error("the bot is not in that server")]
    NotInServer,
    /// The channel is hidden from the bot, or the person takes no DMs.
    #[error("the bot cannot speak there")]
    Unreachable,
    #[error("the server requires two-factor authentication of the bot's owner")]
    NeedsTwoFactor,
    #[error("{TOKEN_REJECTED}")]
    Unauthorised,
    /// A bug of ours.
    #[error("{0}")]
    Rejected(String),
}

impl Failure {
    /// From an HTTP status, with Discord's error code and the body that carried it.
    pub fn of_reply(status: u16, code: u32, body: &[u8]) -> Self {
        match (code, status) {
            (40060, _) => Self::AlreadyAnswered,
            // Unknown interaction or webhook, a wrong token, too many follow-ups.
            (10062 | 10015 | 50027 | 40094, _) => Self::TokenExpired,
            // Unknown message, an archived thread, too many edits of an old message.
            (10008 | 50083 | 30046, _) => Self::MessageGone,
            (50013, _) => Self::MissingPermission,
            // Unknown channel, a locked thread.
            (10003 | 160005, _) => Self::ChannelClosed,
            (60003, _) => Self::NeedsTwoFactor,
            (10004, _) => Self::NotInServer,
            (50007 | 50278, _) | (_, 403 | 404) => Self::Unreachable,
            (_, 401) => Self::Unauthorised,
            (_, 500 | 503) => Self::Transient(format!("Discord answered {status}")),
            // From a proxy, which may have passed the request on.
            (_, 501..) => Self::Unheard(format!("Discord answered {status}")),
            _ => Self::Rejected(format!(
                "Discord answered {status}: {:.500}",
                String::from_utf8_lossy(body)
            )),
        }
    }

    pub fn may_pass(&self) -> bool {
        matches!(
            self,
            Self::Transient(_) | Self::Unheard(_) | Self::RateLimited(_)
        )
    }

    /// How long Discord has asked us to wait.
    pub fn pause(&self) -> Duration {
        match self {
            Self::RateLimited(wait) => *wait,
            _ => Duration::ZERO,
        }
    }

    /// For a board or a notice.
    pub fn log(&self, game: GameId) {
        match self {
            Self::Rejected(_) | Self::Unauthorised => {
                tracing::error!(%game, failure = %self, "Discord rejected a board or notice")
            }
            _ if self.may_pass() => {
                tracing::warn!(%game, failure = %self, "a board or notice stays owed")
            }
            _ => tracing::debug!(%game, failure = %self, "a board or notice cannot be delivered"),
        }
    }
}

impl From<reqwest::Error> for Failure {
    fn from(error: reqwest::Error) -> Self {
        if error.is_connect() {
            Self::Transient("the connection failed".to_owned())
        } else if error.is_timeout() {
            Self::Unheard("Discord did not answer in time".to_owned())
        } else {
            Self::Unheard("the connection broke".to_owned())
        }
    }
}
