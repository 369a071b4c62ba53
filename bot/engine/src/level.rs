//! How well the computer plays.

use crate::words::words;

/// How well the computer plays.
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
