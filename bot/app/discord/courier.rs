//! Getting a board to its channel by the best route at hand, and clearing away the one before.

use std::hash::{DefaultHasher, Hash, Hasher};

use foxgeese_engine::Point;

use super::Bot;
use super::desks::Desk;
use super::failure::Failure;
use super::payload::Payload;
use super::responder::{Audience, Handle, Responder};
use super::rest::Sent;
use crate::game::{ChannelId, MessageId, Notice, NoticeKind, Posting, Seat, Table};
use crate::view::{board, notice};

pub struct Courier<'a> {
    /// Its `posting` follows what has been delivered.
    pub table: Table,
    bot: &'a Bot,
    desk: &'a mut Desk,
    responder: Option<&'a Responder>,
    outgoing: Option<Outgoing>,
}

/// A board that is to go once its successor stands.
struct Outgoing {
    channel: ChannelId,
    message: MessageId,
    pinged: Option<Seat>,
    handle: Option<Handle>,
}

impl<'a> Courier<'a> {
    pub fn new(
        bot: &'a Bot,
        mut table: Table,
        desk: &'a mut Desk,
        responder: Option<&'a Responder>,
    ) -> Self {
        if responder.is_some_and(|responder| responder.abilities.can_attach()) {
            table.posting.pictures_refused = false;
        }
        Self {
            table,
            bot,
            desk,
            responder,
            outgoing: None,
        }
    }

    /// If no successor could be placed, the old board is still the live one.
    pub fn finish(mut self) -> Posting {
        let posting = &mut self.table.posting;
        if let Some(old) = self.outgoing {
            (posting.channel, posting.message, posting.pinged) =
                (old.channel, Some(old.message), old.pinged);
        }
        self.table.posting
    }

    /// Makes the clicked message the live board.
    pub fn adopt_clicked(&mut self) {
        let clicked = self.responder.and_then(|responder| responder.clicked);
        if clicked != self.table.posting.message {
            self.move_to_caller();
            self.table.posting.message = clicked;
        }
    }

    /// Has the next board posted in the caller's channel.
    pub fn move_to_caller(&mut self) {
        self.vacate();
        if let Some(responder) = self.responder {
            self.table.posting.channel = responder.caller.place.channel;
        }
    }

    /// Leaves the finished board where it is.
    pub fn turn_to_next_round(&mut self) {
        let posting = &mut self.table.posting;
        (posting.round, posting.message, posting.pinged) = (posting.round + 1, None, None);
    }

    /// Puts the final board of an earlier round in the clicked message.
    pub async fn mend_finished(&mut self, round: usize) -> Sent<()> {
        let payload = self.draw(round, None, None).await?;
        self.responder
            .ok_or(Failure::NoWay)?
            .update(&payload)
            .await
            .map(drop)
    }

    /// Posts the board afresh, with a ping.
    pub async fn ping(&mut self, seat: Seat, kind: NoticeKind) -> Sent<()> {
        self.vacate();
        self.place(None, Some((seat, kind))).await
    }

    pub async fn send_direct(&self, seat: Seat, notice: Notice) -> Sent<()> {
        let game = &self.table.game;
        let user = game.seats[seat].user.ok_or(Failure::NoWay)?;
        let payload = notice::direct(&self.table, seat, notice.kind).into();
        let nonce = nonce((
            game.id,
            game.created_at.0,
            game.revision,
            user,
            notice.kind as u8,
        ));
        self.bot.rest.direct_message(user, &payload, nonce).await
    }

    /// Edits the live board, or posts one if there is none; as text if the picture is refused.
    pub async fn place(
        &mut self,
        picked: Option<Point>,
        ping: Option<(Seat, NoticeKind)>,
    ) -> Sent<()> {
        let round = self.table.posting.round;
        let mut placed = self.put(&self.draw(round, picked, ping).await?).await;
        if placed == Err(Failure::MissingPermission) && !self.table.posting.pictures_refused {
            self.table.posting.pictures_refused = true;
            placed = self.put(&self.draw(round, picked, ping).await?).await;
            self.table.posting.pictures_refused = placed.is_ok();
        }
        placed?;
        self.table.posting.pinged = ping.map(|(seat, _)| seat);
        if let Some(old) = self.outgoing.take() {
            self.retire(old).await;
        }
        Ok(())
    }

    async fn draw(
        &self,
        round: usize,
        picked: Option<Point>,
        ping: Option<(Seat, NoticeKind)>,
    ) -> Sent<Payload> {
        let mut message = board::board(&self.table, round, picked);
        if let Some((seat, kind)) = ping {
            message = notice::on_board(message, &self.table, seat, kind);
        }
        self.bot
            .draw(message)
            .await
            .map_err(|error| Failure::Rejected(format!("{error:#}")))
    }

    async fn put(&mut self, payload: &Payload) -> Sent<()> {
        if let Some(message) = self.table.posting.message {
            match self.edit(message, payload).await {
                Err(Failure::MessageGone) => self.vacate(),
                edited => return edited,
            }
        }
        let game = &self.table.game;
        // That a challenge came to nothing is not worth a message of its own.
        if self.responder.is_none() && game.rounds.is_empty() && !game.is_open() {
            return Err(Failure::NoWay);
        }
        self.table.posting.message = self.post(payload).await?;
        Ok(())
    }

    async fn edit(&mut self, message: MessageId, payload: &Payload) -> Sent<()> {
        let by_token = match (
            self.responder
                .filter(|responder| responder.clicked == Some(message)),
            self.handle_of(message),
        ) {
            (Some(responder), _) => responder.update(payload).await,
            (None, Some(handle)) => self
                .bot
                .rest
                .edit_by_token(&handle.token, handle.slot, payload)
                .await
                .map(|_| handle),
            (None, None) => Err(Failure::TokenExpired),
        };
        match by_token {
            Ok(handle) => *self.desk = Some(handle),
            Err(Failure::TokenExpired | Failure::AlreadyAnswered)
                if self.table.game.bot_present =>
            {
                self.bot
                    .rest
                    .edit(self.table.posting.channel, message, payload)
                    .await?;
            }
            Err(failure) => return Err(failure),
        }
        Ok(())
    }

    /// Gives no id if the board went out, but Discord would not say under which.
    async fn post(&mut self, payload: &Payload) -> Sent<Option<MessageId>> {
        let mut failure = Failure::NoWay;
        if let Some(responder) = self.responder
            && responder.is_awaited().await
        {
            match self.reply(responder, payload).await {
                Err(Failure::TokenExpired) => {}
                replied => return replied,
            }
        }
        // Unlike a follow-up, a post has a nonce, so a lost reply cannot double the board.
        if self.table.game.bot_present
            && self
                .responder
                .is_none_or(|responder| responder.abilities.missing().is_empty())
        {
            match self
                .bot
                .rest
                .post(self.table.posting.channel, payload, self.nonce())
                .await
            {
                Err(barred @ (Failure::NoWay | Failure::MissingPermission)) => failure = barred,
                posted => return posted.map(Some),
            }
        }
        if let Some(responder) = self.responder {
            return self.reply(responder, payload).await;
        }
        let handle = self.desk.clone().ok_or(failure.clone())?;
        let id = match self.bot.rest.follow_up(&handle.token, payload, false).await {
            Err(Failure::TokenExpired) => return Err(failure),
            sent => sent?,
        };
        *self.desk = Some(handle.to_follow_up(id));
        Ok(Some(id))
    }

    async fn reply(&mut self, responder: &Responder, payload: &Payload) -> Sent<Option<MessageId>> {
        let mut handle = responder.reply(payload, Audience::Public).await?;
        if handle.message.is_none() {
            handle.message = self.bot.rest.original_id(&handle.token).await.ok();
        }
        Ok(self.desk.insert(handle).message)
    }

    fn vacate(&mut self) {
        if let Some(message) = self.table.posting.message.take() {
            let (channel, pinged) = (self.table.posting.channel, self.table.posting.pinged);
            let old = Outgoing {
                channel,
                message,
                pinged,
                handle: self.handle_of(message),
            };
            self.outgoing.get_or_insert(old);
        }
    }

    /// Removes the board, or takes its buttons. If neither works, a click on it will play nothing.
    async fn retire(&mut self, old: Outgoing) {
        self.table.posting.replaced = self.table.posting.replaced.max(Some(old.message));
        let is_here = |seat: Seat| {
            self.responder.is_some_and(|responder| {
                self.table.game.seats[seat].user == Some(responder.caller.user)
            })
        };
        let unseen_ping = old
            .pinged
            .filter(|&seat| self.table.posting.pinged != Some(seat) && !is_here(seat));
        let stub: Payload = notice::moved_on(&self.table, unseen_ping).into();
        let rest = &self.bot.rest;
        let is_done = |sent: Sent<()>| matches!(sent, Ok(()) | Err(Failure::MessageGone));
        if let Some(Handle { token, slot, .. }) = &old.handle {
            let cleared = match unseen_ping {
                Some(_) => rest.edit_by_token(token, *slot, &stub).await.map(drop),
                None => rest.delete_by_token(token, *slot).await,
            };
            if is_done(cleared) {
                return;
            }
        }
        if self.table.game.bot_present
            && !(unseen_ping.is_none() && is_done(rest.delete(old.channel, old.message).await))
            && let Err(failure) = rest.edit(old.channel, old.message, &stub).await
        {
            tracing::debug!(game = %self.table.game.id, %failure, "an old board stays");
        }
    }

    fn handle_of(&self, message: MessageId) -> Option<Handle> {
        self.desk
            .clone()
            .filter(|handle| handle.message == Some(message))
    }

    /// The same for every attempt to succeed the same board, also across a restart.
    fn nonce(&self) -> u64 {
        let (game, posting) = (&self.table.game, &self.table.posting);
        nonce((
            game.id,
            game.created_at.0,
            posting.round,
            self.outgoing.as_ref().map(|old| old.message),
        ))
    }
}

fn nonce(of: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    of.hash(&mut hasher);
    hasher.finish()
}
