//! The first of two taps, which changes only the buttons that are shown.

use std::fmt;
use std::str::FromStr;

use foxgeese_engine::{Point, Side};

use super::Playable;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Picked {
    /// Shows where this goose can go.
    Goose(Point),
    /// Shows the geese's moves that a crowded turn has no room for.
    MoreMoves,
}

impl Picked {
    pub fn goose(self) -> Option<Point> {
        match self {
            Self::Goose(goose) => Some(goose),
            Self::MoreMoves => None,
        }
    }

    pub fn applies_to(self, playable: &Playable) -> bool {
        match self {
            Self::Goose(goose) => playable.next_hops().iter().any(|hop| hop.from == goose),
            Self::MoreMoves => playable.turn() == Side::Geese,
        }
    }
}

/// Buttons hold this form.
impl fmt::Display for Picked {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Goose(goose) => goose.fmt(f),
            Self::MoreMoves => f.write_str("rest"),
        }
    }
}

impl FromStr for Picked {
    type Err = <Point as FromStr>::Err;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text {
            "rest" => Ok(Self::MoreMoves),
            point => point.parse().map(Self::Goose),
        }
    }
}
