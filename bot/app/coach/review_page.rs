//! The pages of a review.

use foxgeese_engine::Move;
use foxgeese_engine::coach::{Cause, Mistake, Review};

use crate::game::Picked;

/// The ends have their own variants, since no two buttons may share an id.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Summary,
    First,
    /// The position after this many plies.
    After(usize),
    Last,
    Topic(Topic),
    /// Plays out what follows from the topic's mistake.
    Line(Topic),
    /// A second try at the move with this index.
    Retry(usize, Attempt),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    /// The mistake with this move number, which counts from 1.
    Mistake(usize),
    /// An index into the review's losses.
    Loss(usize),
}

impl Topic {
    /// The mistake that it is about. A goose can be lost without one.
    pub fn mistake(self, review: &Review) -> Option<Mistake> {
        review.mistake(match self {
            Self::Mistake(number) => number.checked_sub(1)?,
            Self::Loss(index) => match review.losses.get(index)?.cause {
                Cause::Mistake(ply) => ply,
                Cause::Offered(_) | Cause::Unavoidable(_) => return None,
            },
        })
    }
}

impl From<Mistake> for Topic {
    fn from(mistake: Mistake) -> Self {
        Self::Mistake(mistake.ply + 1)
    }
}

/// How far a second try has got. The button holds all of it, so nothing is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attempt {
    Begun,
    Picked(Picked),
    /// The fox's jumps so far.
    Chain(Move),
    Played(Move),
}
