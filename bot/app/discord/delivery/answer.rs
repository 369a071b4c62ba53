//! Answering a command or a click with the board, by the interaction's own route.

use std::sync::Arc;

use foxgeese_engine::Point;

use super::answered::{Answered, Delivered};
use super::drawing::Drawing;

use super::slot::Slot;
use crate::basics::Timestamp;
use crate::discord::client::{Audience, Failure, Handle, Responder, Sent};
use crate::game::{GameDetails, Notice, Seat};
use crate::play::{NoticeRoute, due_notices};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placement {
    /// In the clicked message, which was a board of this round.
    Clicked {
        round: usize,
        /// A goose whose pad to show, if the game is still at this move version.
        picked: Option<(u32, Point)>,
    },
    /// In a new message, in the caller's channel.
    Afresh,
}

pub(super) struct Answer<'a> {
    pub drawing: &'a Drawing,
    pub slot: &'a Arc<Slot>,
    pub details: &'a mut GameDetails,
    pub responder: &'a Responder,
    pub now: Timestamp,
}

impl Answer<'_> {
    pub async fn send(mut self, placement: Placement) -> Answered {
        let (responder, last) = (self.responder, self.details.game.round_index());
        let allows_threads = responder.caller.channel_kind.allows_threads();
        if !allows_threads {
            self.details.forgo_thread();
        }
        let recorded = self.details.posting.round;
        let live_round = recorded.max(self.slot.newest_round()).min(last);
        let (mut clicked, mut round, picked) = match placement {
            Placement::Clicked { round, picked } => (responder.clicked, round.min(last), picked),
            Placement::Afresh => (None, live_round, None),
        };
        self.slot.set_picked(picked);
        let mut sent = Err(Failure::MessageGone);
        if clicked.is_some() {
            sent = self.put(round, None, true).await;
        }
        if matches!(sent, Err(Failure::MessageGone)) {
            (clicked, round) = (None, live_round);
            // Otherwise the pass posts it. Unlike a follow-up, a post has a nonce, but it cannot be private.
            if responder.is_awaited().await || self.details.game.terms.private {
                sent = self.put(round, self.ping_due(round), false).await;
            }
        }
        let Self { details, .. } = self;
        Answered {
            player: responder.caller.user,
            channel: responder.caller.place.channel,
            allows_threads,
            round,
            clicked,
            revives: clicked.is_some_and(|message| details.posting.has_replaced(message)),
            delivered: sent
                .inspect_err(|failure| failure.log(details.game.id))
                .ok(),
            in_doubt: responder.reply_in_doubt().await,
            follow_ups: responder.follow_ups().await,
            lack: responder.abilities.lack(responder.caller.language),
        }
    }

    /// A new message can carry a ping that is due.
    fn ping_due(&self, round: usize) -> Option<(Seat, Notice)> {
        let mut due = due_notices(self.details, self.now).into_iter();
        let ping = due.find(|due| {
            due.routes.first() == Some(&NoticeRoute::Channel) && due.own_channel.is_none()
        })?;
        (round == self.details.game.round_index() && !self.details.awaits_thread())
            .then_some((ping.seat, ping.notice))
    }

    /// Sends it as text if the picture is refused.
    async fn put(
        &mut self,
        round: usize,
        pinged: Option<(Seat, Notice)>,
        in_place: bool,
    ) -> Sent<Delivered> {
        let recorded = self.details.posting.pictures_refused;
        let mut pictures_refused = recorded && !self.responder.abilities.can_attach();
        let sent = loop {
            self.details.posting.pictures_refused = pictures_refused;
            match self.write(round, pinged, in_place).await {
                Err(Failure::MissingPermission) if !pictures_refused => pictures_refused = true,
                sent => break sent,
            }
        };
        self.details.posting.pictures_refused = recorded;
        Ok(Delivered {
            handle: sent?,
            display_version: match self.details.awaits_thread() {
                true => 0,
                false => self.details.game.display_version,
            },
            pinged,
            pictures_refused,
        })
    }

    async fn write(
        &self,
        round: usize,
        ping: Option<(Seat, Notice)>,
        in_place: bool,
    ) -> Sent<Handle> {
        let game = &self.details.game;
        let picked = self.slot.picked(game.move_version);
        let payload = self
            .drawing
            .board(self.details, round, picked, ping)
            .await?;
        let _writing = self.slot.begin_write(game.display_version, round);
        if in_place {
            return self.responder.update(&payload).await;
        }
        let audience = match game.terms.private {
            true => Audience::Private,
            false => Audience::Public,
        };
        let handle = self.responder.reply(&payload, audience).await?;
        Ok(self.responder.with_id(handle).await)
    }
}
