//! A player's name and settings.

use foxgeese_engine::Level;

use super::Colour;
use crate::basics::{RulesChoice, keys};
use crate::language::Language;

/// Boards explain their buttons until a player has finished this many rounds.
const ROUNDS_TO_LEARN: u32 = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Profile {
    /// The name as last seen in this server or DM. It must be escaped before it goes in a message.
    pub name: String,
    pub settings: Settings,
    /// The rounds that the player has finished, in all servers and chats.
    pub rounds_played: u32,
    pub knows_of_tutorial: bool,
}

impl Profile {
    pub fn is_newcomer(&self) -> bool {
        self.rounds_played == 0 && !self.knows_of_tutorial
    }

    pub fn is_learning(&self) -> bool {
        self.rounds_played < ROUNDS_TO_LEARN
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    pub colour: Option<Colour>,
    pub rules: Option<RulesChoice>,
    /// Whether each move of the geese has its own button, instead of a goose and then an arrow.
    pub one_tap: bool,
    /// Whether solo games mark the geese that the fox could jump. `None` leaves it to the level.
    pub danger: Option<bool>,
    pub text_board: bool,
    pub notify: Notify,
    pub challenges: bool,
    pub language: Option<Language>,
}

impl Settings {
    pub fn marks_danger_against(self, level: Level) -> bool {
        self.danger.unwrap_or(level <= Level::Casual)
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            colour: None,
            rules: None,
            one_tap: true,
            danger: None,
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
    Danger,
    Language,
}

keys! { Clearable { Colour = "colour", Rules = "rules", Danger = "danger", Language = "language" } }

/// The options given to `settings`; the rest stay as they are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SettingsChange {
    pub colour: Option<Colour>,
    pub rules: Option<RulesChoice>,
    pub one_tap: Option<bool>,
    pub danger: Option<bool>,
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
            danger: self
                .danger
                .or(old.danger.filter(|_| keeps(Clearable::Danger))),
            text_board: self.text_board.unwrap_or(old.text_board),
            notify: self.notify.unwrap_or(old.notify),
            challenges: self.challenges.unwrap_or(old.challenges),
            language: self
                .language
                .or(old.language.filter(|_| keeps(Clearable::Language))),
        }
    }
}
