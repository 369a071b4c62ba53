//! One round: its moves, its dice and how it ended.

use std::ops::{Deref, DerefMut};

use foxgeese_engine::{History, Outcome, Position, Side};
use rand::Rng;

use super::{Playable, Seat, Terms, random_sprint_start};
use crate::basics::{GameId, RulesChoice, Timestamp, keys};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    pub fox_seat: Seat,
    pub playable: Playable,
    pub dice: Option<Dice>,
    /// A hint was used or, against the computer, a move taken back or a position analysed.
    pub assisted: bool,
    pub end: Option<RoundEnd>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RoundId {
    pub game: GameId,
    pub index: usize,
}

/// The dice roll that decided who moves first. Ties are rolled again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dice {
    pub fox: u8,
    pub geese: u8,
}

impl Dice {
    fn roll(rng: &mut impl Rng) -> Self {
        loop {
            let (fox, geese) = (rng.random_range(1..=6), rng.random_range(1..=6));
            if fox != geese {
                return Self { fox, geese };
            }
        }
    }

    pub fn starter(self) -> Side {
        if self.fox > self.geese {
            Side::Fox
        } else {
            Side::Geese
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RoundEnd {
    pub ending: Ending,
    pub at: Timestamp,
    pub counting: Counting,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    OnBoard(Outcome),
    Resigned(Side),
    TimedOut(Side),
    DrawAgreed,
    /// The round was stopped with no result.
    Stopped,
}

impl Ending {
    pub fn winner(self) -> Option<Side> {
        match self {
            Self::OnBoard(outcome) => outcome.winner(),
            Self::Resigned(loser) | Self::TimedOut(loser) => Some(loser.other()),
            Self::DrawAgreed | Self::Stopped => None,
        }
    }
}

/// What a finished round counts toward, or why it does not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Counting {
    /// The round counts toward the scoreboards and the leaderboard.
    Ranked,
    /// This and the variants down to `Assisted` count toward the scoreboards only.
    Unrated,
    TooShort,
    OverDailyLimit,
    /// The round was played against the computer, from a position that the player set.
    SetPosition,
    Assisted,
    /// An admin voided the result, so it counts toward nothing.
    Voided,
    /// The last move was undone in hot-seat, so the result is void and the next round continues the play.
    TakenBack,
    NoResult,
}

keys! { Counting {
    Ranked = "ranked",
    Unrated = "unrated",
    TooShort = "too_short",
    OverDailyLimit = "over_daily_limit",
    SetPosition = "set_position",
    Assisted = "assisted",
    Voided = "voided",
    TakenBack = "taken_back",
    NoResult = "no_result",
} }

impl Counting {
    pub fn is_scored(self) -> bool {
        !matches!(self, Self::Voided | Self::TakenBack | Self::NoResult)
    }
}

impl Deref for Round {
    type Target = Playable;

    fn deref(&self) -> &Playable {
        &self.playable
    }
}

impl DerefMut for Round {
    fn deref_mut(&mut self) -> &mut Playable {
        &mut self.playable
    }
}

impl Round {
    pub fn new(terms: Terms, fox_seat: Seat, rng: &mut impl Rng) -> Self {
        match (terms.position, terms.rules) {
            (Some(start), _) => Self::starting_at(start, fox_seat),
            (None, RulesChoice::Sprint) => Self::starting_at(random_sprint_start(rng), fox_seat),
            (None, RulesChoice::Full(rule_set)) => {
                let dice = rule_set.rules().dice.then(|| Dice::roll(rng));
                let first = dice.map_or(Side::Geese, Dice::starter);
                Self {
                    dice,
                    ..Self::starting_at(Position::start(rule_set, first), fox_seat)
                }
            }
        }
    }

    /// The position says who moves first, so no dice are rolled.
    pub(super) fn starting_at(start: Position, fox_seat: Seat) -> Self {
        Self {
            fox_seat,
            playable: History::new(start).into(),
            dice: None,
            assisted: false,
            end: None,
        }
    }

    pub fn side_of(&self, seat: Seat) -> Side {
        if seat == self.fox_seat {
            Side::Fox
        } else {
            Side::Geese
        }
    }

    pub fn seat_of(&self, side: Side) -> Seat {
        match side {
            Side::Fox => self.fox_seat,
            Side::Geese => self.fox_seat.other(),
        }
    }

    /// Whether a side has yet to move. The computer may open before the player has seen the board.
    pub fn is_opening(&self) -> bool {
        self.plies() < 2
    }

    pub fn counting(&self) -> Option<Counting> {
        self.end.map(|end| end.counting)
    }

    /// Whether the round has a result that still counts.
    pub fn is_scored(&self) -> bool {
        self.counting().is_some_and(Counting::is_scored)
    }

    /// Returns `None` also if the result was voided or taken back.
    pub fn winner(&self) -> Option<Seat> {
        let end = self.end.filter(|_| self.is_scored())?;
        end.ending.winner().map(|side| self.seat_of(side))
    }

    /// Returns an assisted copy of this round as it stood after `plies`, to play on from there.
    pub fn branch_at(&self, plies: usize, fox_seat: Seat) -> Self {
        let mut branch = Self {
            fox_seat,
            assisted: true,
            end: None,
            ..self.clone()
        };
        branch.rewind_to(plies);
        branch
    }
}
