//! Which message is a game's live board during a sync, and which have stopped being it. It does no I/O.

use std::mem;

use super::answered::{Answered, Outcome, Sender};
use crate::basics::{ChannelId, MessageId};
use crate::discord::client::Handle;
use crate::game::{Adoption, GameDetails, OldBoard, OldBoardKind, Seat, Shown, Summary};

pub struct LiveBoard {
    /// Its `posting` follows what has been delivered.
    pub details: GameDetails,
    /// Whether a board of the current round has reached the channel during this sync.
    pub delivered: bool,
    /// The latest token that reached a board.
    pub handle: Option<Handle>,
    /// The latest player to be answered.
    pub sender: Option<Sender>,
    /// The live board while another is being sent to take its place.
    pub outgoing: Option<Outgoing>,
    /// Boards that have stopped being the live one, each with any token that reaches it.
    pub old_boards: Vec<(OldBoard, Option<Handle>)>,
}

pub struct Outgoing {
    channel: ChannelId,
    pub message: MessageId,
    shown: Shown,
    pinged: Option<Seat>,
    handle: Option<Handle>,
}

impl LiveBoard {
    pub fn new(details: GameDetails, handle: Option<Handle>) -> Self {
        Self {
            details,
            delivered: false,
            handle,
            sender: None,
            outgoing: None,
            old_boards: Vec::new(),
        }
    }

    /// Makes the answer's message the live board, or has one posted where it should have gone.
    pub fn adopt(
        &mut self,
        Answered {
            round,
            target,
            outcome,
            sender,
        }: Answered,
    ) {
        let (adoption, channel) = (self.details.posting.adoption(round, target), sender.channel);
        if adoption != Adoption::RestoreSummary {
            if !sender.allows_threads {
                self.details.forgo_thread();
            }
            self.sender = Some(sender);
        }
        match adoption {
            Adoption::RestoreSummary => return self.details.posting.placing.mark_summary_stale(),
            Adoption::Ignore => return,
            Adoption::Remove(message) => return self.remove(channel, message, None, None),
            Adoption::Keep => {}
            Adoption::Replace | Adoption::Repost => self.set_aside(),
        }
        self.details.posting.move_to(channel, target.clicked());
        match outcome {
            Outcome::Delivered(sent) => match (adoption, sent.handle.message) {
                (Adoption::Repost, Some(late)) => {
                    self.remove(channel, late, None, Some(sent.handle))
                }
                (_, message) => {
                    self.details.posting.message = message;
                    self.details.posting.pictures_refused = sent.pictures_refused;
                    self.handle = Some(sent.handle);
                    self.confirm(sent.shown, sent.ping.map(|(seat, _)| seat));
                }
            },
            Outcome::Unheard(handle) => self.handle = Some(handle),
            Outcome::Failed => {}
        }
    }

    /// Leaves the finished round's board where it is.
    pub fn turn_to_next_round(&mut self) {
        let posting = &mut self.details.posting;
        if let Some(message) = posting.message.take() {
            let (channel, round) = (posting.channel, posting.round);
            let kind = OldBoardKind::Final { round };
            self.old_boards.push((
                OldBoard {
                    channel,
                    message,
                    kind,
                },
                None,
            ));
        }
        (posting.round, posting.pinged) = (posting.round + 1, None);
        (posting.shown, self.delivered) = (Shown::Unknown, false);
    }

    /// Leaves the summary where it is, and has the next board posted in its thread.
    pub fn move_into_thread(&mut self, summary: Summary) {
        let live = &mut self.details.posting.message;
        live.take_if(|live| *live == summary.message);
        self.set_aside();
        self.details.enter_thread(summary);
        // A token would post in the channel that it came from, and the bot's permissions differ here.
        self.handle = None;
        if let Some(sender) = &mut self.sender {
            (sender.follow_ups, sender.lack) = (None, None);
        }
    }

    /// Has the next board sent as a new message. This one stays until that is confirmed.
    pub fn set_aside(&mut self) {
        let handle = self.live_handle().cloned();
        let posting = &mut self.details.posting;
        if let Some(message) = posting.message.take() {
            let (channel, shown, pinged) = (posting.channel, posting.shown, posting.pinged);
            // If one was set aside earlier, this second message has turned out not to exist.
            self.outgoing.get_or_insert(Outgoing {
                channel,
                message,
                shown,
                pinged,
                handle,
            });
        }
    }

    /// Undoes [`Self::set_aside`], since no new board could be sent.
    pub fn restore(&mut self) {
        if let Some(old) = self.outgoing.take() {
            let posting = &mut self.details.posting;
            (posting.channel, posting.message) = (old.channel, Some(old.message));
            (posting.shown, posting.pinged) = (old.shown, old.pinged);
        }
    }

    /// Notes that the board is in its channel, and has the one that was set aside removed.
    pub fn confirm(&mut self, shown: Shown, pinged: Option<Seat>) {
        let GameDetails { game, posting, .. } = &mut self.details;
        (self.delivered, posting.shown, posting.pinged) = (true, shown, pinged);
        let is_live = |message| Some(message) == posting.message;
        self.old_boards.retain(|(old, _)| !is_live(old.message));
        if let Some(old) = self.outgoing.take().filter(|old| !is_live(old.message)) {
            let answered = self.sender.as_ref().map(|sender| sender.user);
            let has_seen = |seat| {
                pinged == Some(seat) || answered.is_some() && game.seats[seat].user == answered
            };
            let unseen_ping = old.pinged.filter(|&seat| !has_seen(seat));
            self.remove(old.channel, old.message, unseen_ping, old.handle);
        }
    }

    pub fn live_handle(&self) -> Option<&Handle> {
        let live = self.details.posting.message?;
        self.handle.as_ref().filter(|it| it.message == Some(live))
    }

    /// Swaps the tokens that can post in the board's channel for those given.
    pub fn swap_tokens(&mut self, [handle, follow_ups]: &mut [Option<Handle>; 2]) {
        mem::swap(&mut self.handle, handle);
        if let Some(sender) = &mut self.sender {
            mem::swap(&mut sender.follow_ups, follow_ups);
        }
    }

    fn remove(
        &mut self,
        channel: ChannelId,
        message: MessageId,
        unseen_ping: Option<Seat>,
        handle: Option<Handle>,
    ) {
        self.details.posting.replaced = self.details.posting.replaced.max(Some(message));
        let kind = OldBoardKind::Replaced { unseen_ping };
        self.old_boards.push((
            OldBoard {
                channel,
                message,
                kind,
            },
            handle,
        ));
    }
}
