//! Puzzles: a `classic` position, and what the side to move can force or prevent in it.

mod blunder;
mod calendar;
mod defence;
mod play;
mod pool;
mod theme;

use std::fmt;
use std::str::FromStr;

pub use self::blunder::Blunder;
pub use self::calendar::{Calendar, CalendarError};
pub use self::play::Attempt;
pub use self::pool::{PoolError, PoolPuzzle};
pub use self::theme::Theme;
use crate::{Position, PositionError, RuleSet, Side};

/// What a puzzle asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Goal {
    /// The geese leave the fox without a move. They may give up geese on the way.
    TrapFox,
    /// The fox takes a goose. The jump is one of its moves.
    WinGoose,
    /// The geese make moves after which the fox cannot take a goose within [`Puzzle::SAFE_MOVES`].
    SaveGeese,
    /// The fox makes moves after which it cannot be trapped within [`Puzzle::SAFE_MOVES`].
    Escape,
}

impl Goal {
    /// Every goal.
    pub const ALL: [Self; 4] = [Self::TrapFox, Self::WinGoose, Self::SaveGeese, Self::Escape];

    /// What a solver who plays `side` sets out to force.
    pub const fn of(side: Side) -> Self {
        match side {
            Side::Geese => Self::TrapFox,
            Side::Fox => Self::WinGoose,
        }
    }

    /// What a solver who plays `side` sets out to prevent.
    pub const fn defence_of(side: Side) -> Self {
        match side {
            Side::Geese => Self::SaveGeese,
            Side::Fox => Self::Escape,
        }
    }

    /// Whether the solver wards off the other side's goal. Each of their moves must do so.
    pub const fn is_defence(self) -> bool {
        matches!(self, Self::SaveGeese | Self::Escape)
    }

    /// The side that the solver plays.
    pub const fn side(self) -> Side {
        match self {
            Self::TrapFox | Self::SaveGeese => Side::Geese,
            Self::WinGoose | Self::Escape => Side::Fox,
        }
    }

    const fn as_str(self) -> &'static str {
        match self {
            Self::TrapFox => "trap",
            Self::WinGoose => "goose",
            Self::SaveGeese => "save",
            Self::Escape => "escape",
        }
    }
}

/// A goal to reach against the best defence. As text: the goal, the moves and the position, as in
/// `trap 2 .FG/G.G/..GG.G./.G.GG../..G.G../.G./G.. g 0`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    /// Where it starts, with the solver to move.
    pub position: Position,
    /// What the solver must force or prevent.
    pub goal: Goal,
    /// How many moves the solver has, not counting the replies.
    pub moves: u8,
}

impl Puzzle {
    /// The longest puzzle that text may describe. Each further move multiplies the search.
    pub const MAX_MOVES: u8 = 6;

    /// The puzzle of a UTC day, counted from 1970-01-01.
    pub fn daily(day: i64) -> Self {
        Calendar::shipped().daily(day)
    }
}

/// Why text is no [`Puzzle`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PuzzleError {
    /// The first word is no goal.
    #[error("a puzzle begins with its goal, \"trap\", \"goose\", \"save\" or \"escape\"")]
    Goal,
    /// The second word is no number of moves.
    #[error("a puzzle has 1 to {} moves", Puzzle::MAX_MOVES)]
    Moves,
    /// The rest is no position.
    #[error(transparent)]
    Position(#[from] PositionError),
    /// The game is over, or it is not the turn of this side, whose goal it is.
    #[error("this goal needs a game that is not over, with the {0} to move")]
    Turn(Side),
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.goal.as_str(), self.moves, self.position)
    }
}

impl FromStr for Puzzle {
    type Err = PuzzleError;

    fn from_str(text: &str) -> Result<Self, PuzzleError> {
        let mut fields = text.splitn(3, ' ');
        let mut field = || fields.next().unwrap_or_default();
        let (goal, moves, position) = (field(), field(), field());
        let goal = Goal::ALL
            .into_iter()
            .find(|known| known.as_str() == goal)
            .ok_or(PuzzleError::Goal)?;
        let moves = moves
            .parse()
            .ok()
            .filter(|moves| (1..=Self::MAX_MOVES).contains(moves))
            .ok_or(PuzzleError::Moves)?;
        let position = Position::parse(RuleSet::Classic, position)?;
        if position.turn != goal.side() || position.outcome().is_some() {
            return Err(PuzzleError::Turn(goal.side()));
        }
        Ok(Self {
            position,
            goal,
            moves,
        })
    }
}
