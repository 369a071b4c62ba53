//! Answering a command or a click with the board, by the interaction's own route.

use std::sync::Arc;

use foxgeese_engine::Point;

use super::answered::{Answered, Delivered};
use super::drawing::Drawing;

use super::slot::Slot;
use crate::discord::client::responder::{Audience, Responder};
use crate::discord::client::{Failure, Handle, Sent};
use crate::game::{Notice, Seat, Table, Timestamp};
use crate::play::{NoticeRoute, due_notices};

/// The interaction that a board answers.
#[derive(Clone, Copy)]
pub struct Occasion<'a> {
    pub responder: &'a Responder,
    pub placement: Placement,
    /// A goose whose pad to show, if the game is still at this version.
    pub picked: Option<(u32, Point)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placement {
    /// In the clicked message, which was a board of this round.
    Clicked { round: usize },
    /// In a new message, in the caller's channel.
    Afresh,
}

impl<'a> Occasion<'a> {
    pub fn new(responder: &'a Responder, placement: Placement) -> Self {
        Self {
            responder,
            placement,
            picked: None,
        }
    }
}

pub(super) struct Answer<'a> {
    pub drawing: &'a Drawing,
    pub slot: &'a Arc<Slot>,
    pub table: &'a mut Table,
    pub responder: &'a Responder,
    pub now: Timestamp,
}

impl Answer<'_> {
    pub async fn send(mut self, placement: Placement) -> Answered {
        let (responder, last) = (self.responder, self.table.game.round_index());
        let live_round = self
            .table
            .posting
            .round
            .max(self.slot.newest_round())
            .min(last);
        let (mut clicked, mut round) = match placement {
            Placement::Clicked { round } => (responder.clicked, round.min(last)),
            Placement::Afresh => (None, live_round),
        };
        let mut sent = Err(Failure::MessageGone);
        if clicked.is_some() {
            sent = self.put(round, None, true).await;
        }
        if matches!(sent, Err(Failure::MessageGone)) {
            (clicked, round) = (None, live_round);
            // Otherwise the pass posts it. Unlike a follow-up, a post has a nonce.
            if responder.is_awaited().await {
                sent = self.put(round, self.ping_due(round), false).await;
            }
        }
        let Self { table, .. } = self;
        Answered {
            player: responder.caller.user,
            channel: responder.caller.place.channel,
            round,
            clicked,
            revives: clicked.is_some_and(|message| table.posting.has_replaced(message)),
            delivered: sent.inspect_err(|failure| failure.log(table.game.id)).ok(),
            in_doubt: responder.reply_in_doubt().await,
            follow_ups: responder.follow_ups().await,
            lack: responder.abilities.lack(),
        }
    }

    /// A new message can carry a ping that is due.
    fn ping_due(&self, round: usize) -> Option<(Seat, Notice)> {
        let mut due = due_notices(self.table, self.now).into_iter();
        let ping = due.find(|due| due.routes.first() == Some(&NoticeRoute::Channel))?;
        (round == self.table.game.round_index()).then_some((ping.seat, ping.notice))
    }

    /// Sends it as text if the picture is refused.
    async fn put(
        &mut self,
        round: usize,
        pinged: Option<(Seat, Notice)>,
        in_place: bool,
    ) -> Sent<Delivered> {
        let recorded = self.table.posting.pictures_refused;
        let mut pictures_refused = recorded && !self.responder.abilities.can_attach();
        let sent = loop {
            self.table.posting.pictures_refused = pictures_refused;
            match self.write(round, pinged, in_place).await {
                Err(Failure::MissingPermission) if !pictures_refused => pictures_refused = true,
                sent => break sent,
            }
        };
        self.table.posting.pictures_refused = recorded;
        Ok(Delivered {
            handle: sent?,
            revision: self.table.game.revision,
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
        let game = &self.table.game;
        let picked = self.slot.picked(game.version);
        let payload = self.drawing.board(self.table, round, picked, ping).await?;
        let _writing = self.slot.begin_write(game.revision, round);
        if in_place {
            return self.responder.update(&payload).await;
        }
        let handle = self.responder.reply(&payload, Audience::Public).await?;
        Ok(self.responder.with_id(handle).await)
    }
}
