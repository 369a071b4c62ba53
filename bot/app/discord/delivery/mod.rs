//! Showing a game: the answer to a player first, and then a pass for all else that it is owed.

mod answer;
mod answered;
mod drawing;
mod live_board;
mod old_boards;
mod pass;
mod slot;

use std::sync::Arc;

use tokio_util::task::TaskTracker;

pub use answer::{Occasion, Placement};

use super::client::Rest;
use crate::game::{GameId, Posting, Table};
use crate::play::{Host, Result, due_notices};
use answer::Answer;
use answered::Answered;
use drawing::Drawing;
use pass::Pass;
use slot::{Busy, Slot, Slots};

pub struct Delivery {
    pub(super) drawing: Drawing,
    host: Arc<Host>,
    rest: Arc<Rest>,
    tasks: TaskTracker,
    slots: Slots,
}

/// A promise to answer a player with this game's board. Nothing is sent unasked until it is kept.
pub struct Answering {
    id: GameId,
    busy: Busy,
    /// Whether the database knew of all earlier sending when the promise was made.
    is_alone: bool,
}

impl Delivery {
    pub fn new(host: Arc<Host>, rest: Arc<Rest>, tasks: TaskTracker) -> std::io::Result<Self> {
        Ok(Self {
            drawing: Drawing::new(Arc::clone(&host))?,
            host,
            rest,
            tasks,
            slots: Slots::default(),
        })
    }

    pub fn begin_answer(&self, id: GameId) -> Answering {
        let (busy, is_alone) = self.slots.get(id).begin_answer();
        Answering { id, busy, is_alone }
    }

    /// Ends when the player has their answer. The rest follows in a task of its own.
    pub async fn answer(
        self: &Arc<Self>,
        answering: Answering,
        occasion: Occasion<'_>,
    ) -> Result<()> {
        let (id, slot) = (answering.id, Arc::clone(&answering.busy.slot));
        let answered = self.send_answer(&answering, occasion).await;
        drop(answering);
        self.spawn_passes(id, slot);
        answered
    }

    async fn send_answer(&self, answering: &Answering, occasion: Occasion<'_>) -> Result<()> {
        let (id, slot, responder) = (answering.id, &answering.busy.slot, occasion.responder);
        let in_order = slot.after_earlier_answer().await;
        let Some(mut table) = self.host.table(id).await? else {
            return Ok(());
        };
        slot.set_picked(occasion.picked);
        let answer = Answer {
            drawing: &self.drawing,
            slot,
            table: &mut table,
            responder,
            now: self.host.now(),
        };
        let answered = answer.send(occasion.placement).await;
        drop(in_order);
        if !answering.is_alone || slot.has_work() || !self.leaves_nothing_owed(&answered, &table) {
            slot.ask_for_pass(Some(answered));
            return Ok(());
        }
        answered
            .delivered
            .into_iter()
            .for_each(|sent| slot.set_handle(sent.handle));
        if table.posting.shown < table.game.revision {
            self.host.record_shown(&table.game).await?;
        }
        Ok(())
    }

    /// Most clicks change nothing but what the live board shows.
    fn leaves_nothing_owed(&self, answered: &Answered, table: &Table) -> bool {
        let posting = &table.posting;
        let is_in_place = answered
            .delivered
            .as_ref()
            .is_some_and(|sent| sent.pictures_refused == posting.pictures_refused)
            && answered
                .clicked
                .is_some_and(|clicked| posting.message == Some(clicked))
            && [answered.round, posting.round] == [table.game.round_index(); 2];
        is_in_place
            && matches!(
                posting,
                Posting {
                    pinged: None,
                    failures: 0,
                    unreached: false,
                    ..
                }
            )
            && (posting.lack_named || answered.lack.is_none())
            && due_notices(table, self.host.now()).is_empty()
    }

    /// Has whatever the game is owed sent, without waiting for it.
    pub fn catch_up(self: &Arc<Self>, id: GameId) {
        let slot = self.slots.get(id);
        slot.ask_for_pass(None);
        self.spawn_passes(id, slot);
    }

    /// Sends whatever the game is owed, or leaves that to whoever is sending for it now.
    /// Says whether Discord settled every request.
    pub async fn send_owed(&self, id: GameId) -> Result<bool> {
        let slot = self.slots.get(id);
        slot.ask_for_pass(None);
        self.run_passes(id, &slot).await
    }

    pub fn is_sending(&self, id: GameId) -> bool {
        self.slots.is_busy(id)
    }

    pub fn tidy(&self) {
        self.slots.tidy();
    }

    fn spawn_passes(self: &Arc<Self>, id: GameId, slot: Arc<Slot>) {
        if slot.has_work() {
            let delivery = Arc::clone(self);
            self.tasks.spawn(async move {
                if let Err(error) = delivery.run_passes(id, &slot).await {
                    tracing::error!(game = %id, %error, "cannot show a game");
                }
            });
        }
    }

    async fn run_passes(&self, id: GameId, slot: &Arc<Slot>) -> Result<bool> {
        let mut settled = Ok(true);
        while let Some((_in_pass, work)) = slot.begin_pass() {
            settled = Pass::run((&self.host, &self.rest, &self.drawing), id, slot, work).await;
        }
        settled
    }
}
