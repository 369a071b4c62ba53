//! The person behind a command or click.

use super::Mode;
use crate::basics::{ChannelId, Place, RoleId, UserId};
use crate::language::Language;

#[derive(Clone)]
pub struct Caller {
    pub user: UserId,
    pub name: String,
    pub place: Place,
    pub channel_kind: ChannelKind,
    /// The language of private replies to them.
    pub language: Language,
    /// The language of what others see too: the server's, or theirs outside one.
    pub public_language: Language,
    pub locales: Locales,
    /// Whether other people see the bot's public replies to this person.
    pub seen_by_others: bool,
    pub manages_server: bool,
    pub manages_events: bool,
    /// Whether they have Moderate Members or Manage Messages in this channel.
    pub moderates: bool,
    /// The caller's roles, without `@everyone`.
    pub roles: Vec<RoleId>,
}

impl Caller {
    /// The language of a game that they begin.
    pub fn language_of(&self, mode: Mode) -> Language {
        match mode {
            Mode::Versus { .. } => self.public_language,
            Mode::Solo(_) | Mode::Hotseat => self.language,
        }
    }
}

/// The languages that Discord reports. A setting overrides each.
#[derive(Clone, Copy, Debug)]
pub struct Locales {
    pub client: Language,
    pub server: Option<Language>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChannelKind {
    /// A server's text channel, and whether the bot may make threads in it.
    Text {
        allows_threads: bool,
    },
    /// A thread or a forum post, with its parent.
    Thread(Option<ChannelId>),
    Other,
}

impl ChannelKind {
    pub fn allows_threads(self) -> bool {
        matches!(
            self,
            Self::Text {
                allows_threads: true
            }
        )
    }
}
