//! Sends the live board to its channel by the best available route.

use super::answered::Ping;
use super::drawing::board_message;
use super::sync::GameSync;
use super::{needs_retry, nonce, transient};
use crate::basics::{ChannelId, MessageId};
use crate::discord::client::{Failure, Handle, Payload, Sent};
use crate::posting::{GameDetails, Shown};

impl GameSync<'_> {
    /// Sends the board as a new message, in place of the live one.
    pub async fn repost(&mut self, ping: Option<Ping>) -> Sent<()> {
        self.board.begin_replacing();
        self.draw(ping).await
    }

    /// Edits the live board, or posts one if there is none. Uses the fallback channel if its own refuses.
    pub async fn draw(&mut self, ping: Option<Ping>) -> Sent<()> {
        let mut sent = self.send_with_text_fallback(ping).await;
        // If even a new table is closed, then something closes them all, and no more are opened.
        while sent == Err(Failure::ChannelClosed)
            && self.board.details.game.is_open()
            && let Some(closed) = self.board.details.table()
            && self.opened_table != Some(closed)
        {
            Box::pin(self.change_table(closed)).await?;
            sent = self.send_with_text_fallback(ping).await;
        }
        let GameDetails { game, posting, .. } = &self.board.details;
        // A board that can still be clicked stays, even in a channel where the bot cannot post.
        let has_board = posting.message.is_some() || self.board.outgoing.is_some();
        let needs_fallback = match sent {
            Err(Failure::ChannelClosed) => true,
            Err(Failure::Unreachable | Failure::MissingPermission) => !has_board,
            _ => false,
        };
        let fallback = posting.routing.fallback;
        if let Some(fallback) = fallback.filter(|_| needs_fallback && game.is_open()) {
            let table = self.board.details.table();
            sent = self.repost_in(fallback, ping).await;
            let routing = &mut self.board.details.posting.routing;
            routing.fallback.take_if(|_| sent.is_ok());
            if let Some(table) = table.filter(|_| sent.is_ok()) {
                Box::pin(self.give_up_table(table)).await?;
            }
        }
        sent.inspect_err(|_| self.board.restore())
    }

    /// Posts the board in another channel. If that works, the board stays there from then on.
    pub async fn repost_in(&mut self, channel: ChannelId, ping: Option<Ping>) -> Sent<()> {
        self.board.begin_replacing();
        let before = std::mem::replace(&mut self.board.details.posting.channel, channel);
        let sent = self.send_with_text_fallback(ping).await;
        if sent.is_err() {
            self.board.details.posting.channel = before;
            self.board.restore();
        }
        sent
    }

    /// Looks for a board whose post was begun and never recorded, since its nonce may have expired.
    /// If the bot may not read the channel's history, it assumes that the board was not posted.
    pub async fn find_pending_post(&mut self) -> Sent<()> {
        let details = &self.board.details;
        let (game, Some(pending)) = (&details.game, details.posting.pending_post) else {
            return Ok(());
        };
        let (rest, play) = (&self.delivery.rest, &self.delivery.play);
        let known = play
            .posting
            .newest_board(game.id)
            .await
            .map_err(transient)?;
        let place = (game.in_server.then_some(game.scope), pending.channel);
        let board = board_message(details, details.posting.round, None, None);
        let found = rest.find_board(place, game.id, &board, pending.begun_at);
        let found = match found.await {
            Err(failure) if failure.is_transient() => return Err(failure),
            found => found.ok().flatten().filter(|it| Some(it.id()) > known),
        };
        self.board.details.posting.pending_post = None;
        if let Some(found) = found {
            let pinged = self.mark_pings_sent(|user, _| found.mentions(user));
            self.board.begin_replacing();
            let posting = &mut self.board.details.posting;
            posting.move_to(pending.channel, Some(found.id()));
            self.board.confirm(Shown::Unknown, pinged);
            self.board.details.note_ready_ping_sent();
        }
        Ok(())
    }

    async fn send_with_text_fallback(&mut self, ping: Option<Ping>) -> Sent<()> {
        let mut sent = self.edit_or_post(ping).await;
        if sent == Err(Failure::MissingPermission) && !self.board.details.posting.pictures_refused {
            self.board.details.posting.pictures_refused = true;
            sent = self.edit_or_post(ping).await;
            self.board.details.posting.pictures_refused = sent.is_ok();
        }
        let shown = self.board.details.shown_if_drawn();
        sent.map(|()| self.board.confirm(shown, ping.map(|(seat, _)| seat)))
    }

    async fn edit_or_post(&mut self, ping: Option<Ping>) -> Sent<()> {
        let (details, drawing) = (&self.board.details, &self.delivery.drawing);
        let (game, round) = (&details.game, details.posting.round);
        let picked = self.coordinator.picked(game.move_version);
        let picked = picked.filter(|_| ping.is_none());
        let payload = drawing.board(details, round, picked, ping).await?;
        let _writing = self.coordinator.begin_write(game.display_version, round);
        let is_past = game.rounds.is_empty() && !game.is_open() || details.has_lost_its_place();
        if let Some(message) = details.posting.message {
            match self.edit(message, &payload).await {
                Err(Failure::MessageGone) => self.board.begin_replacing(),
                edited => return edited,
            }
        }
        // An unplayed challenge or a superseded match gets no new message, unless a player waits for one.
        if is_past && self.board.sender.is_none() {
            return Err(Failure::MessageGone);
        }
        self.board.details.posting.message = self.post(&payload).await?;
        Ok(())
    }

    async fn edit(&self, message: MessageId, payload: &Payload) -> Sent<()> {
        let (rest, details) = (&self.delivery.rest, &self.board.details);
        let by_token = match self.board.handle_of(message) {
            Some(handle) => rest.edit_by_token(handle, payload).await.map(drop),
            None => Err(Failure::TokenExpired),
        };
        if by_token == Err(Failure::TokenExpired) && details.game.bot_present {
            return rest.edit(details.posting.channel, message, payload).await;
        }
        by_token
    }

    /// Tries an unconfirmed reply, then a channel post, then a follow-up, whose id Discord may not return.
    async fn post(&mut self, payload: &Payload) -> Sent<Option<MessageId>> {
        let rest = &self.delivery.rest;
        if let Some(unheard @ Handle { message: None, .. }) = self.board.handle_here() {
            match rest.edit_by_token(unheard, payload).await {
                Err(failure) if !failure.is_transient() => {}
                found => return Ok(self.keep_handle(found?)),
            }
        }
        let refusal = match self.post_in_channel(payload).await {
            Err(refusal @ (Failure::Unreachable | Failure::MissingPermission)) => refusal,
            posted => return posted.map(Some),
        };
        let follow_ups = (self.board.sender_here()).and_then(|it| it.follow_ups.as_ref());
        let token = follow_ups.or(self.board.handle_here());
        match rest
            .follow_up(token.ok_or(refusal.clone())?, payload, false)
            .await
        {
            Err(Failure::TokenExpired) => Err(refusal),
            sent => Ok(self.keep_handle(sent?)),
        }
    }

    fn keep_handle(&mut self, handle: Handle) -> Option<MessageId> {
        let channel = self.board.details.posting.channel;
        self.board.handles.push((channel, handle.clone()));
        handle.message
    }

    async fn post_in_channel(&mut self, payload: &Payload) -> Sent<MessageId> {
        let (board, details) = (&self.board, &self.board.details);
        let (game, posting, channel) = (&details.game, &details.posting, details.posting.channel);
        if !game.bot_present || board.sender_here().is_some_and(|it| it.lack.is_some()) {
            return Err(Failure::Unreachable);
        }
        if posting.pending_post.is_some() {
            return Err(Failure::Transient("an earlier post may be up".to_owned()));
        }
        // The nonce is the same for every attempt to replace the same board, also across a restart.
        // `awaits_thread` gives the summary its own nonce, since a board that the thread refuses goes here.
        let replaced = board.outgoing.as_ref().and_then(|old| old.message);
        let place = (posting.round, channel, replaced, details.awaits_thread());
        let nonce = nonce((game.id, game.created_at.0, place));
        let begun = self.delivery.begin_post(details, channel).await;
        let posted = self.delivery.rest.post(channel, payload, nonce).await;
        self.stored_post = begun.or(self.stored_post);
        self.board.details.posting.pending_post = begun.filter(|_| needs_retry(&posted));
        posted
    }
}
