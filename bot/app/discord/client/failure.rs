//! Why a request to Discord failed, sorted by what can be done about it.

use std::error::Error;
use std::iter::successors;
use std::time::Duration;

use serde::de::IgnoredAny;

use crate::basics::GameId;

pub type Sent<T> = Result<T, Failure>;

pub const TOKEN_REJECTED: &str =
    "Discord rejected DISCORD_TOKEN; copy a new one from the Bot page of the Developer Portal";

pub(super) const DMS_TOO_FAST: u32 = 40003;
pub(super) const UPLOADS_LIMITED: u32 = 400_001;

/// A failure never holds a URL, because an interaction's URL contains its token.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Failure {
    /// The request was not carried out, and a retry may succeed.
    #[error("{0}")]
    Transient(String),
    /// Discord's reply was lost, so the request may have been carried out.
    #[error("{0}")]
    Unheard(String),
    #[error("Discord asks for a pause of {0:.1?}")]
    RateLimited(Duration),
    #[error("the interaction had already been answered")]
    AlreadyAnswered,
    #[error("the interaction's token is no longer valid")]
    TokenExpired,
    /// The caller can post a new message instead.
    #[error("the message is gone, or can no longer be edited")]
    MessageGone,
    /// A message with a file may succeed without the file.
    #[error("the bot lacks a permission")]
    MissingPermission,
    #[error("the channel is gone or locked")]
    ChannelClosed,
    #[error("the bot is not in that server")]
    NotInServer,
    /// The channel is hidden from the bot, or the user accepts no DMs.
    #[error("the bot cannot speak there")]
    Unreachable,
    #[error("the server requires two-factor authentication of the bot's owner")]
    NeedsTwoFactor,
    #[error("{TOKEN_REJECTED}")]
    Unauthorised,
    /// Discord found the request invalid, which means that we have a bug.
    #[error("{0}")]
    Rejected(String),
}

impl Failure {
    /// Classifies a reply by its HTTP status, Discord's error `code` and its body.
    pub fn of_reply(status: u16, code: u32, body: &[u8]) -> Self {
        let is_json = serde_json::from_slice::<IgnoredAny>(body).is_ok();
        match (code, status) {
            (40333, _) => {
                Self::Transient("Cloudflare blocks the bot's requests (40333)".to_owned())
            }
            // Discord's own errors are JSON, so this reply says nothing about a channel or the token.
            (_, 401 | 403 | 404 | 407) if !is_json => Self::Transient(format!(
                "Cloudflare or a proxy answered {status} in Discord's place"
            )),
            (DMS_TOO_FAST, _) => Self::Transient("DMs are being opened too fast".to_owned()),
            (40060, _) => Self::AlreadyAnswered,
            // The interaction or webhook is unknown, the token is wrong, or there are too many follow-ups.
            (10062 | 10015 | 50027 | 40094, _) => Self::TokenExpired,
            // The message is unknown, its thread is archived, or it is old and was edited too often.
            (10008 | 50083 | 30046, _) => Self::MessageGone,
            (50013 | UPLOADS_LIMITED, _) => Self::MissingPermission,
            // The channel is unknown, or the thread is locked.
            (10003 | 160005, _) => Self::ChannelClosed,
            (60003, _) => Self::NeedsTwoFactor,
            (10004, _) => Self::NotInServer,
            (50007 | 50278, _) | (_, 403 | 404) => Self::Unreachable,
            (_, 401) => Self::Unauthorised,
            (_, 500 | 503) => Self::Transient(format!("Discord answered {status}")),
            // These come from a proxy, which may have passed the request on.
            (_, 501..) => Self::Unheard(format!("Discord answered {status}")),
            _ => Self::Rejected(format!(
                "Discord answered {status}: {:.500}",
                String::from_utf8_lossy(body)
            )),
        }
    }

    pub fn is_transient(&self) -> bool {
        matches!(
            self,
            Self::Transient(_) | Self::Unheard(_) | Self::RateLimited(_)
        )
    }

    /// Returns how long Discord has asked us to wait.
    pub fn pause(&self) -> Duration {
        match self {
            Self::RateLimited(wait) => *wait,
            _ => Duration::ZERO,
        }
    }

    /// Logs a failure to deliver a game's board or notice.
    pub fn log(&self, game: GameId) {
        match self {
            Self::Rejected(_) | Self::Unauthorised => {
                tracing::error!(%game, failure = %self, "Discord rejected a board or notice")
            }
            _ if self.is_transient() => {
                tracing::warn!(%game, failure = %self, "a board or notice stays owed")
            }
            _ => tracing::debug!(%game, failure = %self, "a board or notice cannot be delivered"),
        }
    }
}

impl From<reqwest::Error> for Failure {
    fn from(error: reqwest::Error) -> Self {
        // The outermost error is skipped because it holds the URL.
        let causes = successors(error.source(), |&cause| cause.source());
        let cause: String = causes.map(|cause| format!(": {cause}")).collect();
        if let Some(fault) = certificate_fault(&format!("{error:?}")) {
            Self::Transient(format!("the connection failed: {fault}"))
        } else if error.is_connect() {
            Self::Transient(format!("the connection failed{cause}"))
        } else if error.is_timeout() {
            Self::Unheard("Discord did not answer in time".to_owned())
        } else {
            Self::Unheard(format!("the connection broke{cause}"))
        }
    }
}

/// Explains a refused TLS certificate. It reads an error's `Debug` form, which is all that serenity gives.
pub(super) fn certificate_fault(error: &str) -> Option<&'static str> {
    let (_, fault) = error.split_once("InvalidCertificate(")?;
    let is = |name| fault.starts_with(name);
    Some(if is("UnknownIssuer") || is("BadSignature") {
        "the certificate is from an untrusted authority; to trust a proxy's, name its file in SSL_CERT_FILE"
    } else if is("Expired") {
        "the certificate has expired; check this machine's clock"
    } else if is("NotValidYet") {
        "the certificate is not valid yet; check this machine's clock"
    } else if is("NotValidForName") {
        "the certificate is for another name; check this machine's DNS and any proxy"
    } else {
        return None;
    })
}

#[cfg(test)]
mod tests {
    use tokio::net::TcpSocket;

    use super::*;

    #[test]
    fn a_page_that_is_not_discords_closes_no_channel_and_rejects_no_token() {
        for status in [401, 403, 404] {
            let failure = Failure::of_reply(status, 0, b"<html>");
            assert!(failure.is_transient() && failure.to_string().contains("Cloudflare"));
            assert!(!Failure::of_reply(status, 0, b"{}").is_transient());
        }
    }

    #[tokio::test]
    async fn a_failed_connection_names_its_cause_and_not_its_address() {
        let deaf = TcpSocket::new_v4().unwrap();
        deaf.bind("127.0.0.1:0".parse().unwrap()).unwrap();
        let url = format!("http://{}/secret", deaf.local_addr().unwrap());
        let client = reqwest::Client::builder().no_proxy().build().unwrap();
        let text = Failure::from(client.get(url).send().await.unwrap_err()).to_string();
        assert!(
            text.contains("refused") && !text.contains("secret"),
            "{text}"
        );
    }
}
