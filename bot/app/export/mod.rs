//! What a manager can export as a spreadsheet, as plain types. No I/O.

use foxgeese_engine::Side;

use crate::basics::{GameId, Timestamp, UserId, keys};
use crate::game::{BySeat, Counting, Seat, Terms};
use crate::records::Standing;

/// An export with more rows is refused. This many rounds of the usual length fit in one upload.
pub const MAX_EXPORT_ROWS: u32 = 30_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExportKind {
    Games,
    Leaderboard,
    Tournament,
}

keys! { ExportKind { Games = "games", Leaderboard = "leaderboard", Tournament = "tournament" } }

/// A finished round. Its start and moves stay in notation, since replaying them all would take seconds.
#[derive(Clone, Debug)]
pub struct ExportedRound {
    pub game: GameId,
    pub terms: Terms,
    pub users: BySeat<Option<UserId>>,
    pub names: BySeat<Option<String>>,
    /// The round's number in its match, as players see it.
    pub number: usize,
    pub fox_seat: Seat,
    pub ended_at: Timestamp,
    /// The stored key of how it ended.
    pub ending: String,
    pub winner: Option<Side>,
    pub counting: Counting,
    pub start: String,
    pub moves: String,
}

/// A member's figures on all of the leaderboards, over all time.
#[derive(Clone, Debug)]
pub struct ExportedStanding {
    pub player: UserId,
    pub name: String,
    pub standing: Standing,
}
