//! The two seats of a game. Players keep their seat while they swap sides.

use std::ops::{Index, IndexMut};

use foxgeese_engine::Side;

use super::{Notice, OfferKind, PlayerClock};
use crate::basics::{ChannelId, Timestamp, UserId, keys};

/// Whoever started the game sits first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Seat {
    First,
    Second,
}

keys! { Seat { First = "first", Second = "second" } }

impl Seat {
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    pub fn of_fox_if_first_plays(side: Side) -> Self {
        match side {
            Side::Fox => Self::First,
            Side::Geese => Self::Second,
        }
    }

    pub fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BySeat<T>(pub [T; 2]);

impl<T> BySeat<T> {
    pub fn from_fn(make: impl FnMut(Seat) -> T) -> Self {
        Self(Seat::BOTH.map(make))
    }
}

impl BySeat<usize> {
    /// The seat with the higher count, or `None` for a tie.
    pub fn leader(self) -> Option<Seat> {
        Seat::BOTH
            .into_iter()
            .find(|&seat| self[seat] > self[seat.other()])
    }
}

impl<T> Index<Seat> for BySeat<T> {
    type Output = T;

    fn index(&self, seat: Seat) -> &T {
        &self.0[seat as usize]
    }
}

impl<T> IndexMut<Seat> for BySeat<T> {
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self.0[seat as usize]
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SeatState {
    /// This is `None` for the computer, hot-seat's Player 2, an open challenge and a deleted player.
    pub user: Option<UserId>,
    /// When the player last used a command or button in this game.
    pub active_at: Option<Timestamp>,
    pub last_channel: Option<ChannelId>,
    pub notice: Option<Notice>,
    /// What this player has asked for since the last move.
    pub asked: Vec<OfferKind>,
    /// How many moves the round must have before this player may offer a draw.
    pub next_draw_offer: usize,
    /// Whether they have tapped `Ready`, in a tournament.
    pub ready: bool,
    /// Only a `rapid` game that has begun has clocks.
    pub clock: Option<PlayerClock>,
}
