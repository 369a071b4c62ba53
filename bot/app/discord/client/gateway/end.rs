//! Why a gateway session ended.

use serenity::constants::close_codes::*;

use crate::discord::client::failure::TOKEN_REJECTED;

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum End {
    /// A new login may succeed.
    #[error("{0}")]
    Lost(String),
    #[error("Discord asks for more shards")]
    MoreShardsNeeded,
    /// Trying again would not help.
    #[error("{0}")]
    Refused(&'static str),
}

impl End {
    /// Returns `None` if the session can be resumed after that close code.
    pub fn of_close(code: u16) -> Option<Self> {
        Some(match code {
            AUTHENTICATION_FAILED => Self::Refused(TOKEN_REJECTED),
            SHARDING_REQUIRED => Self::MoreShardsNeeded,
            INVALID_SHARD => Self::Refused("the gateway refused the bot's shard"),
            4012..=DISALLOWED_GATEWAY_INTENTS => {
                Self::Refused("the gateway no longer serves this release of foxgeese; upgrade it")
            }
            NOT_AUTHENTICATED | INVALID_SEQUENCE | SESSION_TIMEOUT => {
                Self::Lost(format!("Discord closed it with code {code}"))
            }
            _ => return None,
        })
    }

    pub fn unanswered(what: &str) -> Self {
        Self::Lost(format!("{what} went unanswered"))
    }
}
