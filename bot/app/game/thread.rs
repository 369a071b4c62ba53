//! What a game is still owed in the way of a thread.

use super::{Counting, GameDetails, Gist, Phase, Round, Summary, ThreadStep};

impl GameDetails {
    /// While it does, the game has a short message in place of a board.
    pub fn awaits_thread(&self) -> bool {
        self.game.bot_present
            && match self.posting.placing.thread_step {
                Some(ThreadStep::StartOnceAccepted) => !self.game.rounds.is_empty(),
                step => step == Some(ThreadStep::Start),
            }
    }

    /// Whether a pairing has yet to call its players. An edit never pings, so that takes a new message.
    pub fn owes_call(&self) -> bool {
        self.game.is_pairing()
            && self.game.phase == Phase::Challenge
            && self.posting.shown_move_version == 0
    }

    /// Leaves the game where it is, unless its thread may have been asked for already.
    pub fn forgo_thread(&mut self) {
        if self.awaits_thread() && self.posting.placing.summary.is_none() {
            self.posting.placing.thread_step = None;
        }
    }

    /// The summary, saying what it should, if it does not yet.
    pub fn summary_owed(&self) -> Option<Summary> {
        let (game, summary) = (&self.game, self.posting.placing.summary?);
        let says = Some(match game.rounds.last().and_then(Round::counting) {
            _ if game.is_open() && self.posting.channel == summary.thread() => Gist::InThread,
            _ if game.is_open() => Gist::Moved,
            Some(Counting::Voided) => Gist::Void,
            _ => Gist::Over,
        });
        (summary.says != says && game.bot_present && !self.awaits_thread())
            .then_some(Summary { says, ..summary })
    }

    pub fn owes_thread_work(&self) -> bool {
        self.awaits_thread()
            || self.posting.placing.thread_step == Some(ThreadStep::AddPlayers)
            || self.summary_owed().is_some()
    }
}
