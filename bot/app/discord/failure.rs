//! Why a request to Discord failed, sorted by what can be done about it.

use serenity::all::HttpError;

/// Holds no address, since an interaction's address holds its token.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Failure {
    /// It may pass, and the request may even have been carried out.
    #[error("{0}")]
    Passing(String),
    #[error("the interaction had already been answered")]
    AlreadyAnswered,
    #[error("the interaction's token is no longer valid")]
    TokenExpired,
    /// A new message may do.
    #[error("the message is gone, or can no longer be edited")]
    MessageGone,
    #[error("the bot lacks a permission")]
    MissingPermission,
    /// The channel is gone, locked or hidden, or the person takes no DMs.
    #[error("the bot cannot speak there")]
    NoWay,
    #[error("Discord rejected the bot's token")]
    Unauthorised,
    /// A bug of ours.
    #[error("{0}")]
    Rejected(String),
}

impl Failure {
    pub fn may_pass(&self) -> bool {
        matches!(self, Self::Passing(_))
    }
}

impl From<serenity::Error> for Failure {
    fn from(error: serenity::Error) -> Self {
        let response = match error {
            serenity::Error::Http(HttpError::UnsuccessfulRequest(response)) => response,
            serenity::Error::Http(HttpError::Request(_)) | serenity::Error::Io(_) => {
                return Self::Passing("the connection failed".to_owned());
            }
            serenity::Error::Json(_) => {
                return Self::Passing("Discord's answer was unreadable".to_owned());
            }
            other => return Self::Rejected(other.to_string()),
        };
        match (response.error.code, response.status_code.as_u16()) {
            (40060, _) => Self::AlreadyAnswered,
            (10062 | 10015 | 50027 | 40094, _) => Self::TokenExpired,
            (10008 | 50083 | 30046, _) => Self::MessageGone,
            (50013, _) => Self::MissingPermission,
            (10003 | 50007 | 50278 | 160005, _) | (_, 403 | 404) => Self::NoWay,
            (_, 401) => Self::Unauthorised,
            (_, status @ (429 | 500..)) => Self::Passing(format!("Discord answered {status}")),
            (-1, status) => Self::Rejected(format!("Discord answered {status}")),
            (code, _) => Self::Rejected(format!(
                "error {code}: {}",
                HttpError::UnsuccessfulRequest(response)
            )),
        }
    }
}
