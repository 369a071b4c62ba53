//! Tracks which message is a game's live board during a sync, and which are old boards. It does no I/O.

use super::answered::{AnswerOutcome, Answered, Sender};
use crate::basics::{ChannelId, MessageId};
use crate::discord::client::Handle;
use crate::game::Seat;
use crate::posting::{
    Adoption, GameDetails, OldBoard, OldBoardKind, Posting, Shown, Summary, ThreadStep,
};

pub struct LiveBoard {
    /// The sync updates `details.posting` as messages are delivered.
    pub details: GameDetails,
    /// Whether a board of the current round has reached the channel during this sync.
    pub delivered: bool,
    /// The interaction tokens that can edit the game's boards, each with its channel, oldest first.
    pub handles: Vec<(ChannelId, Handle)>,
    /// The latest player to be answered.
    pub sender: Option<Sender>,
    /// Where the live board was, while a new one is being sent to take its place.
    pub outgoing: Option<Posting>,
    pub old_boards: Vec<OldBoard>,
}

impl LiveBoard {
    pub fn new(details: GameDetails, handle: Option<Handle>) -> Self {
        Self {
            handles: Vec::from_iter(handle.map(|it| (details.posting.channel, it))),
            details,
            delivered: false,
            sender: None,
            outgoing: None,
            old_boards: Vec::new(),
        }
    }

    /// Makes the answer's message the live board. If the answer failed, the sync sends the board there.
    pub fn adopt(&mut self, answer: Answered) {
        let adoption = self.details.posting.adoption(answer.round, answer.target);
        let channel = answer.sender.channel;
        if !answer.sender.allows_threads {
            self.details.skip_thread();
        }
        self.sender = Some(answer.sender);
        match adoption {
            Adoption::RestoreSummary => return self.details.posting.routing.mark_summary_stale(),
            Adoption::Ignore => return,
            Adoption::Remove(message) => return self.queue_removal(channel, message, None),
            Adoption::Keep => {}
            Adoption::Replace | Adoption::Repost => self.begin_replacing(),
        }
        let posting = &mut self.details.posting;
        posting.move_to(channel, answer.target.clicked());
        let sent = match answer.outcome {
            AnswerOutcome::Delivered(sent) => sent,
            AnswerOutcome::Unheard(handle) => return self.handles.push((channel, handle)),
            AnswerOutcome::Failed => return,
        };
        let message = sent.handle.message;
        self.handles.push((channel, sent.handle));
        if let (Adoption::Repost, Some(late)) = (adoption, message) {
            return self.queue_removal(channel, late, None);
        }
        (posting.message, posting.pictures_refused) = (message, sent.pictures_refused);
        self.confirm(sent.shown, sent.ping.map(|(seat, _)| seat));
    }

    /// Moves on to the next round. The finished round's board stays, except in a tournament's own channel.
    pub fn turn_to_next_round(&mut self) {
        if self.details.is_without_table() {
            self.discard();
        }
        let posting = &mut self.details.posting;
        let (channel, round) = (posting.channel, posting.round);
        let finished = posting.message.take().map(|message| OldBoard {
            channel,
            message,
            kind: OldBoardKind::Final { round },
        });
        self.old_boards.extend(finished);
        (posting.round, posting.pinged) = (round + 1, None);
        (posting.shown, self.delivered) = (Shown::Unknown, false);
    }

    /// Makes the summary's thread the place for the next board. The summary stays in its channel.
    pub fn move_into_thread(&mut self, summary: Summary) {
        let live = &mut self.details.posting.message;
        live.take_if(|live| *live == summary.message);
        self.begin_replacing();
        self.details.enter_thread(summary);
    }

    /// Gives up a table that has closed. The players are called to the next as they were to the first.
    pub fn leave_table(&mut self) {
        self.restore();
        self.discard();
        let posting = &mut self.details.posting;
        posting.channel = posting.routing.fallback.take().unwrap_or(posting.channel);
        posting.routing.thread_step = Some(ThreadStep::TakeTable);
        (posting.shown, posting.shown_turn, posting.pinged) = (Shown::Unknown, None, None);
    }

    /// Makes the next board a new message. The current board stays until the new one is confirmed.
    pub fn begin_replacing(&mut self) {
        let posting = &mut self.details.posting;
        // If `outgoing` is already set, the current message has turned out not to exist, and is dropped.
        if posting.message.is_some() && self.outgoing.is_none() {
            self.outgoing = Some(posting.clone());
        }
        posting.message = None;
    }

    /// Undoes [`Self::begin_replacing`], when no new board could be sent.
    pub fn restore(&mut self) {
        if let Some(old) = self.outgoing.take() {
            let posting = &mut self.details.posting;
            (posting.channel, posting.message) = (old.channel, old.message);
            (posting.shown, posting.pinged) = (old.shown, old.pinged);
        }
    }

    /// Marks the board as delivered, and queues the board that it replaces for removal.
    pub fn confirm(&mut self, shown: Shown, pinged: Option<Seat>) {
        let GameDetails { game, posting, .. } = &mut self.details;
        (self.delivered, posting.shown, posting.pinged) = (true, shown, pinged);
        let live = posting.message;
        self.old_boards.retain(|old| Some(old.message) != live);
        if let Some(old) = self.outgoing.take()
            && let Some(message) = old.message.filter(|_| old.message != live)
        {
            let is_here = |seat| {
                self.sender
                    .iter()
                    .any(|it| game.seats[seat].user == Some(it.user))
            };
            let unseen_ping = old.pinged.filter(|&it| pinged != Some(it) && !is_here(it));
            self.queue_removal(old.channel, message, unseen_ping);
        }
    }

    pub fn handle_of(&self, message: MessageId) -> Option<&Handle> {
        let mut handles = self.handles.iter().map(|(_, handle)| handle);
        handles.rfind(|it| it.message == Some(message))
    }

    /// The latest token, if it belongs to the board's channel. A token can post nowhere else.
    pub fn handle_here(&self) -> Option<&Handle> {
        let (channel, handle) = self.handles.last()?;
        (*channel == self.details.posting.channel).then_some(handle)
    }

    /// The latest player to be answered, if that was in the board's channel.
    pub fn sender_here(&self) -> Option<&Sender> {
        let here = self.details.posting.channel;
        self.sender.as_ref().filter(|it| it.channel == here)
    }

    fn discard(&mut self) {
        if let Some(message) = self.details.posting.message.take() {
            self.queue_removal(self.details.posting.channel, message, None);
        }
    }

    fn queue_removal(&mut self, channel: ChannelId, message: MessageId, unseen_ping: Option<Seat>) {
        self.details.posting.replaced = self.details.posting.replaced.max(Some(message));
        // The stub that keeps a ping would be a second message in a tournament's channel.
        let unseen_ping = unseen_ping.filter(|_| !self.details.is_without_table());
        let kind = OldBoardKind::Replaced { unseen_ping };
        self.old_boards.push(OldBoard {
            channel,
            message,
            kind,
        });
    }
}
