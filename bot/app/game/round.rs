//! One round: its moves, and what moves cannot tell.

use foxgeese_engine::{Bitboard, History, Hop, Move, Outcome, Point, Position, RuleSet, Side};
use rand::Rng;
use strum::{Display, EnumString};

use super::Seat;
use crate::basics::{GameId, Timestamp, keys};

#[derive(Clone, Debug)]
pub struct Round {
    pub fox_seat: Seat,
    pub history: History,
    pub dice: Option<Dice>,
    /// The jumps so far of a chain that the fox has not finished.
    pub chain: Option<Move>,
    /// A hint was used or, against the computer, a move taken back.
    pub assisted: bool,
    pub end: Option<RoundEnd>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RoundId {
    pub game: GameId,
    pub index: usize,
}

/// The deciding throw; ties were thrown again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dice {
    pub fox: u8,
    pub geese: u8,
}

impl Dice {
    fn roll(luck: &mut impl Rng) -> Self {
        loop {
            let (fox, geese) = (luck.random_range(1..=6), luck.random_range(1..=6));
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
    /// Broken off with no result.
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum Counting {
    /// The scoreboards and the leaderboard.
    Ranked,
    /// From here to `Assisted`, the scoreboards only.
    Unrated,
    TooShort,
    OverDailyLimit,
    Assisted,
    /// Nothing: an admin took the result back.
    Voided,
    /// Nothing: its last move was undone in hot-seat, and the next round is the same one played on.
    TakenBack,
    NoResult,
}

keys! { Counting { Ranked = "ranked", Unrated = "unrated", TooShort = "too_short", OverDailyLimit = "over_daily_limit", Assisted = "assisted", Voided = "voided", TakenBack = "taken_back", NoResult = "no_result" } }

impl Counting {
    pub fn is_scored(self) -> bool {
        !matches!(self, Self::Voided | Self::TakenBack | Self::NoResult)
    }
}

impl Round {
    pub fn new(rule_set: RuleSet, fox_seat: Seat, luck: &mut impl Rng) -> Self {
        let dice = rule_set.rules().dice.then(|| Dice::roll(luck));
        let start = Position::start(rule_set, dice.map_or(Side::Geese, Dice::starter));
        Self {
            fox_seat,
            history: History::new(start),
            dice,
            chain: None,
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

    pub fn turn(&self) -> Side {
        self.history.position().turn()
    }

    pub fn plies(&self) -> usize {
        self.history.moves().len()
    }

    /// Until both sides have moved, since the computer may open before the player has seen the board.
    pub fn is_opening(&self) -> bool {
        self.plies() < 2
    }

    pub fn counting(&self) -> Option<Counting> {
        self.end.map(|end| end.counting)
    }

    /// Whether it has a result that stands.
    pub fn is_scored(&self) -> bool {
        self.counting().is_some_and(Counting::is_scored)
    }

    /// Nobody, once the result no longer stands.
    pub fn winner(&self) -> Option<Seat> {
        let end = self.end.filter(|_| self.is_scored())?;
        end.ending.winner().map(|side| self.seat_of(side))
    }

    /// Where the fox stands, also in mid-chain.
    pub fn fox(&self) -> Point {
        self.chain
            .map_or(self.history.position().fox(), |chain| chain.to())
    }

    /// The geese on the board, without those that a half-played chain has taken.
    pub fn geese(&self) -> Bitboard {
        let taken = |goose: Point| {
            self.chain
                .is_some_and(|chain| chain.captures().contains(goose))
        };
        self.history
            .position()
            .geese()
            .into_iter()
            .filter(|&goose| !taken(goose))
            .collect()
    }

    /// The whole moves that are still open, given a half-played chain.
    pub fn open_moves(&self) -> Vec<Move> {
        let mut moves = self.history.legal_moves();
        moves.retain(|open| self.chain.is_none_or(|chain| open.starts_with(chain)));
        moves
    }

    /// The single steps and jumps that can be made next.
    pub fn next_hops(&self) -> Vec<Hop> {
        let done = self.chain.map_or(0, |chain| chain.hops().count());
        let mut hops: Vec<Hop> = Vec::new();
        for hop in self
            .open_moves()
            .iter()
            .filter_map(|open| open.hops().nth(done))
        {
            if !hops.contains(&hop) {
                hops.push(hop);
            }
        }
        hops
    }

    /// How many plies had been played when `side` was about to make its latest move.
    pub fn before_last_move_of(&self, side: Side) -> Option<usize> {
        self.history.positions()[..self.plies()]
            .iter()
            .rposition(|before| before.turn() == side)
    }

    pub fn rewind_to(&mut self, plies: usize) {
        self.chain = None;
        while self.plies() > plies {
            self.history.undo();
        }
    }

    /// This round as it stood after `plies`, to be played on for practice.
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
