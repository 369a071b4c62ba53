//! The state of the board, and the endings that it shows.

use std::fmt;

use crate::{Bitboard, Move, Point, RuleSet, Rules, Side};

/// The pieces, the side to move and the count toward a draw, under one rule set.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    pub(crate) geese: Bitboard,
    pub(crate) fox: Point,
    pub(crate) turn: Side,
    pub(crate) quiet_plies: u16,
    pub(crate) rule_set: RuleSet,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// The fox, on its turn, has no step or jump.
    FoxTrapped,
    /// Fewer than [`Rules::fewest_geese`] are left.
    TooFewGeese,
    /// The geese, on their turn, have no step.
    GeeseCannotMove,
    /// [`Rules::draw_limit`] plies passed without progress.
    MoveLimit,
    /// A position stood for the third time.
    Repetition,
}

impl Outcome {
    /// The side that won, or `None` for a draw.
    pub const fn winner(self) -> Option<Side> {
        match self {
            Self::FoxTrapped => Some(Side::Geese),
            Self::TooFewGeese | Self::GeeseCannotMove => Some(Side::Fox),
            Self::MoveLimit | Self::Repetition => None,
        }
    }
}

impl Position {
    /// The starting position, with `first` to move.
    pub const fn start(rule_set: RuleSet, first: Side) -> Self {
        Self {
            geese: rule_set.rules().flock,
            fox: const { Point::new(3, 3).expect("d4 is on the cross") },
            turn: first,
            quiet_plies: 0,
            rule_set,
        }
    }

    /// The rule set that the game is played under.
    #[inline]
    pub const fn rule_set(&self) -> RuleSet {
        self.rule_set
    }

    /// Where the fox stands.
    #[inline]
    pub const fn fox(&self) -> Point {
        self.fox
    }

    /// Where the geese stand.
    #[inline]
    pub const fn geese(&self) -> Bitboard {
        self.geese
    }

    /// The side to move.
    #[inline]
    pub const fn turn(&self) -> Side {
        self.turn
    }

    /// The plies counted toward [`Rules::draw_limit`].
    #[inline]
    pub const fn quiet_plies(&self) -> u16 {
        self.quiet_plies
    }

    /// Internal: the position after a move that the caller knows to be legal, or to be the
    /// beginning of a legal chain.
    #[doc(hidden)]
    #[inline]
    #[must_use]
    pub fn after(&self, legal: Move) -> Self {
        let mut next = *self;
        let progress = match self.turn {
            Side::Geese => {
                let (from, direction) = (legal.from(), legal.direction(0));
                next.geese = self.geese ^ from.into() ^ from.neighbour(direction).into();
                direction.is_forward() && !self.rules().geese_retreat
            }
            Side::Fox => {
                for hop in legal.hops() {
                    next.fox = hop.to;
                    next.geese = next.geese ^ hop.over.map_or(Bitboard::EMPTY, Bitboard::from);
                }
                legal.is_jump()
            }
        };
        next.quiet_plies = if progress {
            0
        } else {
            self.quiet_plies.saturating_add(1)
        };
        next.turn = self.turn.other();
        next
    }

    /// Internal: the ending that this position shows by itself, which is any but a repetition.
    #[doc(hidden)]
    #[inline]
    pub fn outcome(&self) -> Option<Outcome> {
        if self.has_too_few_geese() {
            Some(Outcome::TooFewGeese)
        } else if !self.can_move() {
            Some(match self.turn {
                Side::Fox => Outcome::FoxTrapped,
                Side::Geese => Outcome::GeeseCannotMove,
            })
        } else {
            (self.quiet_plies >= self.rules().draw_limit).then_some(Outcome::MoveLimit)
        }
    }

    /// Internal: the points that the fox could walk to if the geese stood still, and its own.
    #[doc(hidden)]
    #[inline]
    pub fn fox_room(&self) -> Bitboard {
        self.rules().flood(self.fox.into(), self.empty())
    }

    #[inline]
    pub(crate) const fn rules(&self) -> &'static Rules {
        self.rule_set.rules()
    }

    #[inline]
    pub(crate) fn empty(&self) -> Bitboard {
        !(self.geese | self.fox.into())
    }

    #[inline]
    pub(crate) const fn has_too_few_geese(&self) -> bool {
        self.geese.len() < self.rules().fewest_geese as usize
    }

    /// The pieces and the side to move in one word. Positions repeat when their keys are equal.
    #[inline]
    pub(crate) const fn key(&self) -> u64 {
        self.geese.0 | (self.fox.index() as u64) << 56 | (self.turn as u64) << 62
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {self}", self.rule_set)
    }
}
