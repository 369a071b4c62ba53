//! Keys: how a value is written in the database, a `custom_id` or a command's choice.
//!
//! A key never changes, and no player reads one. Words are in the Fluent files.

use foxgeese_engine::coach::Theme;
use foxgeese_engine::{Direction, Level, RuleSet, Side};

pub trait Key: Copy + 'static {
    const ALL: &[Self];

    fn key(self) -> &'static str;

    fn from_key(key: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|value| value.key() == key)
    }
}

/// Spells out an enum's keys, so that renaming a variant cannot change what is stored.
macro_rules! keys {
    ($type:ty { $($variant:ident = $key:literal),* $(,)? }) => {
        impl $crate::basics::Key for $type {
            const ALL: &[Self] = &[$(Self::$variant),*];

            fn key(self) -> &'static str {
                match self {
                    $(Self::$variant => $key),*
                }
            }
        }
    };
}

pub(crate) use keys;

keys! { Side { Fox = "fox", Geese = "geese" } }
keys! { Direction {
    Up = "n", Down = "s", Left = "w", Right = "e",
    UpLeft = "nw", UpRight = "ne", DownLeft = "sw", DownRight = "se",
} }

/// The engine's names never change, and only the engine can match every variant.
impl Key for RuleSet {
    const ALL: &[Self] = &Self::ALL;

    fn key(self) -> &'static str {
        self.as_str()
    }
}

impl Key for Theme {
    const ALL: &[Self] = &Self::ALL;

    fn key(self) -> &'static str {
        self.as_str()
    }
}

impl Key for Level {
    const ALL: &[Self] = &Self::ALL;

    fn key(self) -> &'static str {
        self.as_str()
    }
}
