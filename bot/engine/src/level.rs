//! How well the computer plays.

use crate::words::words;

/// How well the computer plays, weakest first.
///
/// ```
/// use foxgeese_engine::{History, Level, Position, RuleSet, Side, best_move};
///
/// let game = History::new(Position::start(RuleSet::Classic, Side::Geese));
/// assert!(best_move(&game, Level::Casual, 7).is_some());
/// assert_eq!(Level::Casual.next(), Some(Level::Medium));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Level {
    /// Often overlooks a capture.
    Beginner,
    /// Looks one move ahead.
    Easy,
    /// Plays as medium does, but now and then overlooks a capture.
    Casual,
    /// Punishes loose geese and simple traps.
    Medium,
    /// Knows a good position from a bad one, and looks a few moves ahead.
    Tricky,
    /// Seldom errs.
    Tough,
    /// The best that the engine can do.
    Hard,
}

words!(Level {
    Beginner => "beginner",
    Easy => "easy",
    Casual => "casual",
    Medium => "medium",
    Tricky => "tricky",
    Tough => "tough",
    Hard => "hard",
});

impl Level {
    /// The level above this one, if there is one.
    pub fn next(self) -> Option<Self> {
        Self::ALL.into_iter().find(|&other| other > self)
    }
}
