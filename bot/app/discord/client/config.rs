//! The operator's settings for the Discord client.

use std::fmt;
use std::num::NonZeroU64;

use reqwest::Url;

use crate::basics::Pauses;

#[derive(Clone, Debug)]
pub struct DiscordConfig {
    pub token: Token,
    /// If this is set, the commands are registered in this server only.
    pub guild: Option<NonZeroU64>,
    /// If this is set, every request goes to this address instead of Discord's.
    pub api_base: Option<Url>,
    pub pauses: Pauses,
}

/// `Debug` hides the token, so that it cannot reach a log by accident.
#[derive(Clone)]
pub struct Token(String);

impl Token {
    pub fn new(token: &str) -> Self {
        Self(token.to_owned())
    }

    pub fn reveal(&self) -> &str {
        &self.0
    }
}

impl fmt::Debug for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Token(..)")
    }
}

impl DiscordConfig {
    pub fn for_stand_in(api_base: &str, token: &str) -> anyhow::Result<Self> {
        Ok(Self {
            token: Token::new(token),
            guild: None,
            api_base: Some(api_base.parse()?),
            pauses: Pauses::REAL,
        })
    }
}
