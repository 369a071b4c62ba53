//! How well the computer plays.

use crate::words::words;

/// Three of the levels of [`Strength`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Level {
    /// A short-sighted beginner.
    Easy,
    /// Punishes loose geese and simple traps.
    Medium,
    /// The best that the engine can do.
    Hard,
}

words!(Level { Easy => "easy", Medium => "medium", Hard => "hard" });

/// How well the computer plays: all of its levels, weakest first.
///
/// ```
/// use foxgeese_engine::{History, Level, Position, RuleSet, Side, Strength};
///
/// let game = History::new(Position::start(RuleSet::Classic, Side::Geese));
/// assert!(Strength::Casual.choose(&game, 7).is_some());
/// assert_eq!(Strength::Casual.next(), Some(Level::Medium.into()));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Strength {
    /// Often overlooks a capture.
    Beginner,
    /// Looks one move ahead: [`Level::Easy`].
    Easy,
    /// Seldom overlooks a capture, but judges loosely.
    Casual,
    /// Punishes loose geese and simple traps: [`Level::Medium`].
    Medium,
    /// Knows a good position from a bad one, and looks a few moves ahead.
    Tricky,
    /// Seldom errs.
    Tough,
    /// The best that the engine can do: [`Level::Hard`].
    Hard,
}

words!(Strength {
    Beginner => "beginner",
    Easy => "easy",
    Casual => "casual",
    Medium => "medium",
    Tricky => "tricky",
    Tough => "tough",
    Hard => "hard",
});

impl Strength {
    /// The level above this one, if there is one.
    pub fn next(self) -> Option<Self> {
        Self::ALL.into_iter().find(|&other| other > self)
    }
}

impl From<Level> for Strength {
    fn from(level: Level) -> Self {
        match level {
            Level::Easy => Self::Easy,
            Level::Medium => Self::Medium,
            Level::Hard => Self::Hard,
        }
    }
}
