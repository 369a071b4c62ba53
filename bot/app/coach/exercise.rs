//! What the course and the puzzles share: a `classic` position outside any game, played by button.

use foxgeese_engine::{Direction, History, Move, Point};

use crate::game::{Action, Hopped, Picked, Playable, Refusal};

/// A press on an exercise's buttons. In `classic` there are no chains, so a hop is a whole move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tap {
    Look,
    Pick(Picked),
    Hop(Point, Direction),
}

impl From<Action> for Tap {
    fn from(action: Action) -> Self {
        match action {
            Action::Pick(picked) => Self::Pick(picked),
            Action::Hop(from, direction) => Self::Hop(from, direction),
            _ => Self::Look,
        }
    }
}

impl From<Tap> for Action {
    fn from(tap: Tap) -> Self {
        match tap {
            Tap::Look => Self::Look,
            Tap::Pick(picked) => Self::Pick(picked),
            Tap::Hop(from, direction) => Self::Hop(from, direction),
        }
    }
}

impl Tap {
    pub fn picked(self) -> Option<Picked> {
        match self {
            Self::Pick(picked) => Some(picked),
            Self::Look | Self::Hop(..) => None,
        }
    }

    /// The move that the tap plays, if it plays one.
    pub fn played(self, history: &History) -> Result<Option<Move>, Refusal> {
        let Self::Hop(from, direction) = self else {
            return Ok(None);
        };
        match Playable::from(history.clone()).hop(from, direction) {
            Some(Hopped::WholeMove(played)) => Ok(Some(played)),
            Some(Hopped::Chain(_)) | None => Err(Refusal::UnknownButton),
        }
    }
}
