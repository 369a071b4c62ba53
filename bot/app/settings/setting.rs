//! One of a player's settings with a value for it, as a menu offers it.

use super::{Clearable, Colour, Notify, Settings, SettingsChange};
use crate::basics::{Key, RulesChoice};
use crate::language::Language;

/// `None` leaves a setting unset.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Colour(Option<Colour>),
    Rules(Option<RulesChoice>),
    OneTap(bool),
    Danger(Option<bool>),
    TextBoard(bool),
    Notify(Notify),
    Challenges(bool),
    Language(Option<Language>),
}

impl Settings {
    pub fn each(self) -> [Setting; 8] {
        let Self {
            colour,
            rules,
            one_tap,
            danger,
            text_board,
            notify,
            challenges,
            language,
        } = self;
        [
            Setting::Colour(colour),
            Setting::Rules(rules),
            Setting::OneTap(one_tap),
            Setting::Danger(danger),
            Setting::TextBoard(text_board),
            Setting::Notify(notify),
            Setting::Challenges(challenges),
            Setting::Language(language),
        ]
    }
}

impl Setting {
    /// This setting with each value that it can have.
    pub fn values(self) -> Vec<Self> {
        fn all<T: Key>(setting: fn(T) -> Setting) -> Vec<Setting> {
            T::ALL.iter().copied().map(setting).collect()
        }
        fn all_or_unset<T: Key>(setting: fn(Option<T>) -> Setting) -> Vec<Setting> {
            let values = T::ALL.iter().copied().map(Some);
            [None].into_iter().chain(values).map(setting).collect()
        }
        match self {
            Self::Colour(_) => all_or_unset(Self::Colour),
            Self::Rules(_) => all_or_unset(Self::Rules),
            Self::OneTap(_) => [true, false].map(Self::OneTap).into(),
            Self::Danger(_) => [None, Some(true), Some(false)].map(Self::Danger).into(),
            Self::TextBoard(_) => [true, false].map(Self::TextBoard).into(),
            Self::Notify(_) => all(Self::Notify),
            Self::Challenges(_) => [true, false].map(Self::Challenges).into(),
            Self::Language(_) => all_or_unset(Self::Language),
        }
    }
}

impl From<Setting> for SettingsChange {
    fn from(setting: Setting) -> Self {
        let mut change = Self::default();
        match setting {
            Setting::Colour(None) => change.clear = Some(Clearable::Colour),
            Setting::Rules(None) => change.clear = Some(Clearable::Rules),
            Setting::Danger(None) => change.clear = Some(Clearable::Danger),
            Setting::Language(None) => change.clear = Some(Clearable::Language),
            Setting::Colour(colour) => change.colour = colour,
            Setting::Rules(rules) => change.rules = rules,
            Setting::OneTap(on) => change.one_tap = Some(on),
            Setting::Danger(on) => change.danger = on,
            Setting::TextBoard(on) => change.text_board = Some(on),
            Setting::Notify(notify) => change.notify = Some(notify),
            Setting::Challenges(on) => change.challenges = Some(on),
            Setting::Language(language) => change.language = language,
        }
        change
    }
}
