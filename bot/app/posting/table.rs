//! A table is a thread in which a tournament's matches are played, one after another.

use super::{GameDetails, Posting, Shown, ThreadStep};
use crate::basics::{ChannelId, GameId};

/// Where a match is to be played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seating {
    /// Without a table, the match is played in the tournament's channel.
    pub table: Option<ChannelId>,
    /// The finished matches whose place it takes.
    pub superseded: Vec<GameId>,
}

/// A table that has a number, and no thread yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NewTable {
    pub number: u32,
    /// Discord was asked for its thread before, and may have made it.
    pub may_exist: bool,
    /// Another match that began to open it, and has ended. Its request may still be under way.
    pub left_by: Option<GameId>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TableSearch {
    Seated(Seating),
    /// No table is free, so this one is to be opened.
    Open(NewTable),
}

impl Posting {
    /// Routes a board that awaits a table to this thread of its channel.
    pub fn sit_at(&mut self, table: ChannelId) {
        (self.routing.fallback, self.routing.thread_step) = (Some(self.channel), None);
        (self.channel, self.shown) = (table, Shown::Unknown);
    }
}

impl GameDetails {
    pub fn awaits_table(&self) -> bool {
        self.game.is_open() && self.has_had_no_table()
    }

    pub fn table(&self) -> Option<ChannelId> {
        let is_at_table = self.uses_tables() && self.posting.routing.fallback.is_some();
        is_at_table.then_some(self.posting.channel)
    }

    /// Whether this is a match in its tournament's own channel, where it may have only one message.
    pub fn is_without_table(&self) -> bool {
        self.uses_tables() && self.table().is_none()
    }

    /// Whether a new message of this finished match would land on top of another, or in the channel.
    pub fn has_lost_its_place(&self) -> bool {
        self.posting.is_superseded || !self.game.is_open() && self.has_had_no_table()
    }

    fn has_had_no_table(&self) -> bool {
        self.posting.routing.thread_step == Some(ThreadStep::TakeTable)
    }

    /// A match that an earlier release began has a thread of its own.
    fn uses_tables(&self) -> bool {
        self.game.terms.is_pairing() && self.posting.routing.summary.is_none()
    }
}
