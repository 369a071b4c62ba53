//! Which updates are pending for a game's board and thread.

use std::time::Duration;

use super::{GameDetails, Relocation, Shown, Summary, SummaryState, ThreadStep};
use crate::basics::Timestamp;
use crate::game::{Counting, Phase, Round};

/// Discord archives our threads after 72 hours without a new message, and the next move can take 48.
const REPOST_IN_THREAD_AFTER: Duration = Duration::from_hours(20);

impl GameDetails {
    pub fn is_board_behind(&self) -> bool {
        self.posting.shown < Shown::Version(self.game.display_version)
    }

    /// What a message that is drawn now will show.
    pub fn shown_if_drawn(&self) -> Shown {
        match self.awaits_thread() {
            true => Shown::Unknown,
            false => Shown::Version(self.game.display_version),
        }
    }

    /// Whether the thread has yet to be created. Until it is, a placeholder stands in for the board.
    pub fn awaits_thread(&self) -> bool {
        self.game.bot_present
            && match self.posting.routing.thread_step {
                Some(ThreadStep::StartOnceAccepted) => !self.game.rounds.is_empty(),
                step => step == Some(ThreadStep::Start),
            }
    }

    pub fn awaits_thread_members(&self) -> bool {
        self.posting.routing.thread_step == Some(ThreadStep::AddPlayers)
    }

    /// Routes the next board to the summary's thread.
    pub fn enter_thread(&mut self, summary: Summary) {
        let posting = &mut self.posting;
        (posting.channel, posting.pinged) = (summary.thread(), None);
        posting.routing.relocation = posting.routing.relocation.max(Relocation::IfHidden);
        posting.routing.fallback = Some(summary.channel);
        // A pairing's ping adds its players, and adding them as well would notify them twice.
        posting.routing.thread_step =
            (!self.game.terms.is_pairing()).then_some(ThreadStep::AddPlayers);
    }

    /// Whether the game's own thread or table could be archived before the next move.
    pub fn is_thread_near_archival(&self, now: Timestamp) -> bool {
        let (game, posting) = (&self.game, &self.posting);
        let thread = posting.routing.summary.map(Summary::thread);
        game.round().is_some()
            && posting.round == game.round_index()
            && posting.message.is_some()
            && thread.or(self.table()) == Some(posting.channel)
            && now.since(posting.posted_at.unwrap_or(game.created_at)) >= REPOST_IN_THREAD_AFTER
    }

    /// Whether a pairing has yet to ping its players with its first message, or its first at a new table.
    pub fn needs_ready_ping(&self) -> bool {
        self.game.terms.is_pairing() && self.game.is_open() && self.posting.shown_turn.is_none()
    }

    /// Notes that a board which was found in the channel has pinged a pairing's players.
    pub fn note_ready_ping_sent(&mut self) {
        if self.needs_ready_ping() && !self.awaits_thread() {
            self.posting.shown_turn = Some(self.game.move_version);
        }
    }

    /// Gives up on creating a thread, unless one may have been requested already.
    pub fn skip_thread(&mut self) {
        if self.awaits_thread() && self.posting.routing.summary.is_none() {
            self.posting.routing.thread_step = None;
        }
    }

    /// Returns the summary with the state that it should show, if its message is out of date.
    pub fn pending_summary(&self) -> Option<Summary> {
        let (game, summary) = (&self.game, self.posting.routing.summary?);
        let awaits_ready = game.phase == Phase::AwaitingReady;
        let is_in_thread = self.posting.channel == summary.thread();
        let state = Some(match game.rounds.last().and_then(Round::counting) {
            _ if awaits_ready && is_in_thread => SummaryState::AwaitsReady,
            _ if awaits_ready => SummaryState::AwaitsReadyMoved,
            _ if game.is_open() && is_in_thread => SummaryState::InThread,
            _ if game.is_open() => SummaryState::Moved,
            Some(Counting::Voided) => SummaryState::Void,
            _ => SummaryState::Over,
        });
        (summary.state != state && game.bot_present && !self.awaits_thread())
            .then_some(Summary { state, ..summary })
    }

    pub fn needs_thread_sync(&self, now: Timestamp) -> bool {
        self.awaits_thread()
            || self.awaits_thread_members()
            || self.awaits_table()
            || self.is_thread_near_archival(now)
            || self.pending_summary().is_some()
    }
}
