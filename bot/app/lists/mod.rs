//! The lists that players page through: somebody's finished rounds, and a server's open games.

use foxgeese_engine::Side;

use crate::basics::{ChannelId, GameId, Timestamp, UserId, keys};
use crate::game::{BySeat, Phase, RoundId, Terms};
use crate::records::Score;

/// A phone shows this many lines together with the controls.
pub const LINES_A_PAGE: u32 = 8;

/// Whose open games are listed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Whose {
    #[default]
    Mine,
    Server,
}

keys! { Whose { Mine = "mine", Server = "server" } }

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Paging {
    /// Pages count from 0.
    pub page: u32,
    pub pages: u32,
}

impl Paging {
    /// The page `wanted`, or the last if the list has shrunk since the button was made.
    pub fn new(wanted: u32, lines: u32) -> Self {
        let pages = lines.div_ceil(LINES_A_PAGE).max(1);
        let page = wanted.min(pages - 1);
        Self { page, pages }
    }

    pub fn lines_before(self) -> u32 {
        self.page * LINES_A_PAGE
    }

    pub fn previous(self) -> Option<u32> {
        self.page.checked_sub(1)
    }

    pub fn next(self) -> Option<u32> {
        Some(self.page + 1).filter(|&next| next < self.pages)
    }
}

#[derive(Clone, Debug)]
pub struct Paged<T> {
    pub lines: Vec<T>,
    pub paging: Paging,
}

/// A finished round, from one player's point of view.
#[derive(Clone, Debug)]
pub struct PastResult {
    pub round: RoundSummary,
    /// The round's number in its match, as players see it.
    pub number: usize,
    /// In hot-seat this is always the geese.
    pub side: Side,
    pub score: Score,
    pub at: Timestamp,
    /// Without a move, there is nothing to review or replay.
    pub has_moves: bool,
    pub assisted: bool,
}

#[derive(Clone, Debug)]
pub struct GameSummary {
    pub id: GameId,
    pub terms: Terms,
    pub phase: Phase,
    pub channel: ChannelId,
    pub users: BySeat<Option<UserId>>,
    pub names: BySeat<Option<String>>,
}

#[derive(Clone, Debug)]
pub struct RoundSummary {
    pub game: GameSummary,
    pub index: usize,
}

impl RoundSummary {
    pub fn id(&self) -> RoundId {
        RoundId {
            game: self.game.id,
            index: self.index,
        }
    }
}
