//! A player's name and settings.

use super::Colour;
use crate::basics::{RulesChoice, keys};
use crate::language::Language;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Profile {
    /// The name as last seen in this server or DM. It must be escaped before it goes in a message.
    pub name: String,
    pub settings: Settings,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    pub colour: Option<Colour>,
    pub rules: Option<RulesChoice>,
    /// Whether each move of the geese has its own button, instead of a goose and then an arrow.
    pub one_tap: bool,
    pub text_board: bool,
    pub notify: Notify,
    pub challenges: bool,
    pub language: Option<Language>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            colour: None,
            rules: None,
            one_tap: false,
            text_board: false,
            notify: Notify::Ping,
            challenges: true,
            language: None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notify {
    Ping,
    Dm,
    Off,
}

keys! { Notify { Ping = "ping", Dm = "dm", Off = "off" } }

/// A setting that can be unset again. Its key is the name of the option that sets it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clearable {
    Colour,
    Rules,
    Language,
}

keys! { Clearable { Colour = "colour", Rules = "rules", Language = "language" } }

/// The options given to `settings`; the rest stay as they are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SettingsChange {
    pub colour: Option<Colour>,
    pub rules: Option<RulesChoice>,
    pub one_tap: Option<bool>,
    pub text_board: Option<bool>,
    pub notify: Option<Notify>,
    pub challenges: Option<bool>,
    pub language: Option<Language>,
    pub clear: Option<Clearable>,
}

impl SettingsChange {
    pub fn is_empty(self) -> bool {
        self == Self::default()
    }

    pub fn applied_to(self, old: Settings) -> Settings {
        let keeps = |setting| self.clear != Some(setting);
        Settings {
            colour: self
                .colour
                .or(old.colour.filter(|_| keeps(Clearable::Colour))),
            rules: self.rules.or(old.rules.filter(|_| keeps(Clearable::Rules))),
            one_tap: self.one_tap.unwrap_or(old.one_tap),
            text_board: self.text_board.unwrap_or(old.text_board),
            notify: self.notify.unwrap_or(old.notify),
            challenges: self.challenges.unwrap_or(old.challenges),
            language: self
                .language
                .or(old.language.filter(|_| keeps(Clearable::Language))),
        }
    }
}
