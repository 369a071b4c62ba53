//! Getting a game's live board to its channel by the best route at hand.

use std::sync::Arc;

use super::answered::Answered;
use super::drawing::Drawing;
use super::nonce::nonce;
use super::slot::Slot;
use crate::basics::{ChannelId, MessageId, UserId};
use crate::discord::client::{Failure, Handle, Payload, Rest, Sent};
use crate::game::{GameDetails, Notice, OldBoard, OldBoardKind, Seat, Stay, Summary, ThreadStep};
use crate::play::DueNotice;

pub struct LiveBoard<'a> {
    /// Its `posting` follows what has been delivered.
    pub details: GameDetails,
    /// The display version that the message shows; 0 if that is not known.
    pub shows: u32,
    /// Whether a board has reached the channel during this pass.
    pub delivered: bool,
    /// Boards that have stopped being the live one, each with any token that reaches it.
    pub left_behind: Vec<(OldBoard, Option<Handle>)>,
    rest: &'a Rest,
    drawing: &'a Drawing,
    slot: &'a Arc<Slot>,
    handle: Option<Handle>,
    /// A board that is to go once its successor stands.
    outgoing: Option<Outgoing>,
    /// The latest player to be answered, and what their interaction allows.
    present: Option<UserId>,
    follow_ups: Option<Handle>,
    may_post: bool,
}

struct Outgoing {
    channel: ChannelId,
    message: MessageId,
    shows: u32,
    pinged: Option<Seat>,
    handle: Option<Handle>,
}

impl<'a> LiveBoard<'a> {
    pub fn new(
        details: GameDetails,
        rest: &'a Rest,
        drawing: &'a Drawing,
        slot: &'a Arc<Slot>,
    ) -> Self {
        Self {
            shows: details.posting.shown,
            delivered: false,
            left_behind: Vec::new(),
            may_post: details.game.bot_present,
            details,
            rest,
            drawing,
            slot,
            handle: slot.handle(),
            outgoing: None,
            present: None,
            follow_ups: None,
        }
    }

    /// Makes the answer's message the live board, or has one posted where it should have gone.
    pub fn adopt(&mut self, answer: Answered) {
        if self.details.posting.placing.is_summary(answer.clicked) {
            return self.details.posting.placing.doubt_summary();
        }
        if !answer.allows_threads {
            self.details.forgo_thread();
        }
        self.present = Some(answer.player);
        self.follow_ups = answer.follow_ups;
        self.may_post = self.details.game.bot_present && answer.lack.is_none();
        let is_late = answer.round < self.details.posting.round;
        let is_overtaken = |clicked| !answer.revives && self.details.posting.has_replaced(clicked);
        let message = answer
            .delivered
            .as_ref()
            .map_or(answer.clicked, |sent| sent.handle.message);
        match answer.clicked {
            Some(_) if is_late => return,
            // The answer may have redrawn it after it was cleared away.
            Some(clicked) if is_overtaken(clicked) => {
                return self.replace(answer.channel, clicked, None, None);
            }
            Some(clicked) if self.details.posting.message == Some(clicked) => {}
            _ => self.vacate(),
        }
        if std::mem::replace(&mut self.details.posting.channel, answer.channel) != answer.channel {
            self.details.posting.placing.release();
        }
        self.shows = 0;
        match (answer.delivered, message) {
            (Some(sent), Some(message)) if is_late => {
                self.replace(answer.channel, message, None, Some(sent.handle))
            }
            (Some(sent), _) => {
                (self.details.posting.message, self.shows) = (message, sent.display_version);
                self.details.posting.pictures_refused = sent.pictures_refused;
                self.keep(sent.handle);
                self.note_placed(sent.pinged);
            }
            (None, _) => {
                self.details.posting.message = message;
                answer
                    .in_doubt
                    .into_iter()
                    .for_each(|handle| self.keep(handle));
            }
        }
    }

    /// Leaves the finished board where it is.
    pub fn turn_to_next_round(&mut self) {
        let posting = &mut self.details.posting;
        if let Some(message) = posting.message.take() {
            let (channel, round) = (posting.channel, posting.round);
            let kind = OldBoardKind::Final { round };
            let old = OldBoard {
                channel,
                message,
                kind,
            };
            self.left_behind.push((old, None));
        }
        (posting.round, posting.pinged) = (posting.round + 1, None);
        (self.shows, self.delivered) = (0, false);
    }

    /// Leaves the summary where it is, and has the next board posted in its thread.
    pub fn move_into_thread(&mut self, summary: Summary) {
        self.details
            .posting
            .message
            .take_if(|live| *live == summary.message);
        self.vacate();
        let posting = &mut self.details.posting;
        (posting.channel, posting.pinged) = (summary.thread(), None);
        posting.placing.stay = posting.placing.stay.max(Stay::Put);
        posting.placing.fallback = Some(summary.channel);
        // A pairing's ping adds them, and being added as well would notify them twice.
        posting.placing.thread_step =
            (!self.details.game.is_pairing()).then_some(ThreadStep::AddPlayers);
        // A token would post in the channel that it came from.
        (self.handle, self.follow_ups, self.may_post) = (None, None, true);
        self.slot.drop_handle();
    }

    /// Has the message that was to start a pairing's thread replaced, if Discord gave none.
    pub fn make_way_for_call(&mut self) {
        if self.details.owes_call() && self.is_behind() {
            self.vacate();
        }
    }

    pub fn is_behind(&self) -> bool {
        self.shows < self.details.game.display_version
    }

    /// Whether an edit would spend nothing of the rate limit.
    pub fn has_token(&self) -> bool {
        let live = self.details.posting.message;
        live.is_some_and(|message| self.handle_of(message).is_some())
    }

    /// Posts the board afresh, with a ping.
    pub async fn ping(&mut self, due: DueNotice) -> Sent<()> {
        let ping = Some((due.seat, due.notice));
        if let Some(own) = due.own_channel {
            let placed = self.put_in(own, ping).await;
            let placed = self.conclude(placed, ping);
            if placed.as_ref().err().is_none_or(Failure::may_pass) {
                return placed;
            }
        }
        self.vacate();
        self.place(ping).await
    }

    /// Edits the live board, or posts one if there is none.
    pub async fn place(&mut self, ping: Option<(Seat, Notice)>) -> Sent<()> {
        let mut placed = self.put_somehow(ping).await;
        if let Some(fallback) = self.fallback_after(&placed) {
            placed = self.put_in(fallback, ping).await;
            self.details
                .posting
                .placing
                .fallback
                .take_if(|_| placed.is_ok());
        }
        self.conclude(placed, ping)
    }

    /// A board that can still be clicked stays, even where the bot cannot speak.
    fn fallback_after(&self, placed: &Sent<()>) -> Option<ChannelId> {
        let GameDetails { game, posting, .. } = &self.details;
        let has_board = posting.message.is_some() || self.outgoing.is_some();
        let is_shut_out = match placed {
            Err(Failure::ChannelClosed) => true,
            Err(Failure::Unreachable | Failure::MissingPermission) => !has_board,
            _ => false,
        };
        posting
            .placing
            .fallback
            .filter(|_| is_shut_out && game.is_open())
    }

    /// Posts the board in another channel, which is its own from then on if that works.
    async fn put_in(&mut self, channel: ChannelId, ping: Option<(Seat, Notice)>) -> Sent<()> {
        self.vacate();
        // A token would post in the channel that it came from.
        let tokens = (self.handle.take(), self.follow_ups.take());
        let present = std::mem::replace(&mut self.details.posting.channel, channel);
        let placed = self.put_somehow(ping).await;
        if placed.is_ok() {
            self.slot.drop_handle();
        } else {
            self.details.posting.channel = present;
            (self.handle, self.follow_ups) = tokens;
        }
        placed
    }

    /// As text if the picture is refused.
    async fn put_somehow(&mut self, ping: Option<(Seat, Notice)>) -> Sent<()> {
        let mut placed = self.put(ping).await;
        if placed == Err(Failure::MissingPermission) && !self.details.posting.pictures_refused {
            self.details.posting.pictures_refused = true;
            placed = self.put(ping).await;
            self.details.posting.pictures_refused = placed.is_ok();
        }
        placed
    }

    fn conclude(&mut self, placed: Sent<()>, ping: Option<(Seat, Notice)>) -> Sent<()> {
        if placed.is_ok() {
            self.shows = self.details.game.display_version;
            self.note_placed(ping);
        } else if let Some(old) = self.outgoing.take() {
            // With no successor, the old board is still the live one.
            let posting = &mut self.details.posting;
            (posting.channel, posting.message, posting.pinged) =
                (old.channel, Some(old.message), old.pinged);
            self.shows = old.shows;
        }
        placed
    }

    async fn put(&mut self, ping: Option<(Seat, Notice)>) -> Sent<()> {
        let (game, round) = (&self.details.game, self.details.posting.round);
        let picked = self.slot.picked(game.move_version);
        let picked = picked.filter(|_| ping.is_none());
        let drawing = self.drawing.board(&self.details, round, picked, ping);
        let payload = drawing.await?;
        let _writing = self.slot.begin_write(game.display_version, round);
        if let Some(message) = self.details.posting.message {
            match self.edit(message, &payload).await {
                Err(Failure::MessageGone) => self.vacate(),
                edited => return edited,
            }
        }
        let game = &self.details.game;
        // That a challenge came to nothing is not worth a message of its own.
        if self.present.is_none() && game.rounds.is_empty() && !game.is_open() {
            return Err(Failure::MessageGone);
        }
        self.details.posting.message = self.post(&payload).await?;
        Ok(())
    }

    async fn edit(&self, message: MessageId, payload: &Payload) -> Sent<()> {
        let by_token = match self.handle_of(message) {
            Some(handle) => self.rest.edit_by_token(&handle, payload).await.map(drop),
            None => Err(Failure::TokenExpired),
        };
        match by_token {
            Err(Failure::TokenExpired) if self.details.game.bot_present => {
                self.rest
                    .edit(self.details.posting.channel, message, payload)
                    .await
            }
            edited => edited,
        }
    }

    /// Gives no id if the board went out, but Discord would not say under which.
    async fn post(&mut self, payload: &Payload) -> Sent<Option<MessageId>> {
        if let Some(unfound @ Handle { message: None, .. }) = &self.handle {
            match self.rest.edit_by_token(unfound, payload).await {
                Ok(found) => return Ok(self.keep_as_posted(found)),
                Err(failure) if failure.may_pass() => return Err(failure),
                Err(_) => {}
            }
        }
        let mut refusal = Failure::Unreachable;
        if self.may_post {
            let channel = self.details.posting.channel;
            match self.rest.post(channel, payload, self.nonce()).await {
                Err(barred @ (Failure::Unreachable | Failure::MissingPermission)) => {
                    refusal = barred
                }
                posted => return posted.map(Some),
            }
        }
        let token = self.follow_ups.as_ref().or(self.handle.as_ref());
        let token = token.ok_or(refusal.clone())?;
        match self.rest.follow_up(token, payload, false).await {
            Err(Failure::TokenExpired) => Err(refusal),
            sent => Ok(self.keep_as_posted(sent?)),
        }
    }

    fn keep_as_posted(&mut self, handle: Handle) -> Option<MessageId> {
        let message = handle.message;
        self.keep(handle);
        message
    }

    fn keep(&mut self, handle: Handle) {
        self.slot.set_handle(handle.clone());
        self.handle = Some(handle);
    }

    fn vacate(&mut self) {
        let posting = &mut self.details.posting;
        let Some(message) = posting.message.take() else {
            return;
        };
        let (channel, pinged) = (posting.channel, posting.pinged);
        let old = Outgoing {
            channel,
            message,
            shows: self.shows,
            pinged,
            handle: self.handle_of(message),
        };
        // Of two that wait for a successor, one has been found not to exist.
        self.outgoing.get_or_insert(old);
    }

    fn note_placed(&mut self, ping: Option<(Seat, Notice)>) {
        self.delivered = true;
        self.details.posting.pinged = ping.map(|(seat, _)| seat);
        let live = self.details.posting.message;
        self.left_behind
            .retain(|(old, _)| Some(old.message) != live);
        if let Some(old) = self.outgoing.take().filter(|old| Some(old.message) != live) {
            let is_here = |seat: Seat| {
                self.present
                    .is_some_and(|user| self.details.game.seats[seat].user == Some(user))
            };
            let unseen = old
                .pinged
                .filter(|&seat| self.details.posting.pinged != Some(seat) && !is_here(seat));
            self.replace(old.channel, old.message, unseen, old.handle);
        }
    }

    fn replace(
        &mut self,
        channel: ChannelId,
        message: MessageId,
        unseen_ping: Option<Seat>,
        handle: Option<Handle>,
    ) {
        self.details.posting.replaced = self.details.posting.replaced.max(Some(message));
        let kind = OldBoardKind::Replaced { unseen_ping };
        let old = OldBoard {
            channel,
            message,
            kind,
        };
        self.left_behind.push((old, handle));
    }

    fn handle_of(&self, message: MessageId) -> Option<Handle> {
        self.handle
            .clone()
            .filter(|handle| handle.message == Some(message))
    }

    /// The same for every attempt to succeed the same board, also across a restart.
    fn nonce(&self) -> u64 {
        let game = &self.details.game;
        let succeeded = self.outgoing.as_ref().map(|old| old.message);
        nonce((
            game.id,
            game.created_at.0,
            self.details.posting.round,
            self.details.posting.channel,
            succeeded,
            // Or a board that its thread refuses would be taken for the summary.
            self.details.awaits_thread(),
        ))
    }
}
