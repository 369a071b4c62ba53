//! The trainer's puzzles.
//!
//! The text of a pool has one to a line: its difficulty, its themes with commas between them, and
//! the puzzle. Players' results are stored by a puzzle's place, so lines can only be added at the end.

use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use super::{Puzzle, PuzzleError, Theme};
use crate::UnknownWord;

/// A puzzle of the trainer's pool.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PoolPuzzle {
    /// An estimate, on the scale of a rating.
    pub difficulty: u16,
    /// What [`Puzzle::themes`] gives, which takes a search.
    pub themes: Vec<Theme>,
    /// The position and its goal.
    pub puzzle: Puzzle,
}

/// Why text is no [`PoolPuzzle`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PoolError {
    /// The first word is no difficulty.
    #[error("a line begins with the puzzle's difficulty, as a whole number")]
    Difficulty,
    /// The second word is no list of themes.
    #[error("unknown theme: {0}")]
    Theme(#[from] UnknownWord),
    /// The rest is no puzzle.
    #[error(transparent)]
    Puzzle(#[from] PuzzleError),
}

impl PoolPuzzle {
    /// The pool that is built in. None of its puzzles is in the calendar, mirrored or not.
    pub fn shipped() -> &'static [Self] {
        static PARSED: LazyLock<Vec<PoolPuzzle>> = LazyLock::new(|| {
            let parse = |line: &str| line.parse().expect("a test reads this text");
            include_str!("pool.txt").lines().map(parse).collect()
        });
        &PARSED
    }
}

impl fmt::Display for PoolPuzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let themes = Vec::from_iter(self.themes.iter().map(|theme| theme.as_str())).join(",");
        write!(f, "{} {themes} {}", self.difficulty, self.puzzle)
    }
}

impl FromStr for PoolPuzzle {
    type Err = PoolError;

    fn from_str(text: &str) -> Result<Self, PoolError> {
        let mut fields = text.splitn(3, ' ');
        let mut field = || fields.next().unwrap_or_default();
        Ok(Self {
            difficulty: field().parse().map_err(|_| PoolError::Difficulty)?,
            themes: (field().split(',').map(str::parse)).collect::<Result<_, _>>()?,
            puzzle: field().parse()?,
        })
    }
}
