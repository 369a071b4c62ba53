//! Showing a game: the answer to a player first, and then a pass for all else that it is owed.

mod answer;
mod answered;
mod drawing;
mod live_board;
mod nonce;
mod old_boards;
mod once;
mod pass;
mod private_board;
mod slot;
mod thread;
mod tournament;

use std::sync::Arc;
use std::time::Duration;

use tokio::time::timeout;
use tokio_util::task::TaskTracker;

pub use answer::Placement;
pub use nonce::nonce;
pub use once::{Forms, Post, Step};

use super::client::{Responder, Rest};
use crate::basics::{GameId, TournamentId};
use crate::game::{GameDetails, Posting};
use crate::play::{GameService, Result, due_notices};
use crate::work::Lanes;
use answer::Answer;
use answered::Answered;
use drawing::Drawing;
use pass::Pass;
use slot::{Busy, Slot, Slots};
use tournament::TournamentPass;

const TIME_FOR_OTHER_SENDER: Duration = Duration::from_secs(3);

pub struct Delivery {
    pub(super) drawing: Drawing,
    service: Arc<GameService>,
    rest: Arc<Rest>,
    tasks: TaskTracker,
    slots: Slots,
}

/// Notice that a player is about to be answered with this game's board. While it lasts, nothing is
/// sent unasked, so a game that is loaded meanwhile knows where its board is.
pub struct Answering {
    delivery: Arc<Delivery>,
    id: GameId,
    slot: Arc<Slot>,
    busy: Option<Busy>,
    /// Whether the database knew of all earlier sending when it began.
    is_alone: bool,
}

impl Answering {
    /// Ends when the player has their answer. The rest follows in a task of its own.
    pub async fn send(
        self,
        responder: &Responder,
        mut details: GameDetails,
        placement: Placement,
    ) -> Result<()> {
        let (
            Delivery {
                drawing, service, ..
            },
            slot,
        ) = (&*self.delivery, &self.slot);
        let in_order = slot.after_earlier_answer().await;
        if slot.has_sent_newer_than(details.game.display_version) {
            details = service.details(self.id).await?.unwrap_or(details);
        }
        let owes_thread_work = details.owes_thread_work();
        let clicked = responder.clicked.filter(|_| placement != Placement::Afresh);
        // A late tap on the challenge, which now stands for the thread.
        if details.posting.placing.is_summary(clicked) {
            return Ok(());
        }
        let answer = Answer {
            drawing,
            slot,
            details: &mut details,
            responder,
            now: service.now(),
        };
        let answered = answer.send(placement).await;
        drop(in_order);
        if !self.is_alone
            || slot.has_work()
            || owes_thread_work
            || !self.delivery.leaves_nothing_owed(&answered, &details)
        {
            slot.ask_for_pass(Some(answered));
            return Ok(());
        }
        answered
            .delivered
            .into_iter()
            .for_each(|sent| slot.set_handle(sent.handle));
        if details.posting.shown < details.game.display_version {
            service.record_shown(&details.game).await?;
        }
        Ok(())
    }
}

impl Drop for Answering {
    fn drop(&mut self) {
        self.busy = None;
        self.delivery.spawn_passes(self.id, &self.slot);
    }
}

impl Delivery {
    pub fn new(
        service: Arc<GameService>,
        rest: Arc<Rest>,
        lanes: Arc<Lanes>,
        tasks: TaskTracker,
    ) -> Self {
        let drawing = Drawing::new(lanes);
        Self {
            drawing,
            service,
            rest,
            tasks,
            slots: Slots::default(),
        }
    }

    pub fn begin_answer(self: &Arc<Self>, id: GameId) -> Answering {
        let slot = self.slots.get(id);
        let (busy, is_alone) = slot.begin_answer();
        Answering {
            delivery: Arc::clone(self),
            id,
            slot,
            busy: Some(busy),
            is_alone,
        }
    }

    /// Most clicks change nothing but what the live board shows.
    fn leaves_nothing_owed(&self, answered: &Answered, details: &GameDetails) -> bool {
        let posting = &details.posting;
        let is_in_place = answered
            .delivered
            .as_ref()
            .is_some_and(|sent| sent.pictures_refused == posting.pictures_refused)
            && answered
                .clicked
                .is_some_and(|clicked| posting.message == Some(clicked))
            && [answered.round, posting.round] == [details.game.round_index(); 2];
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
            && due_notices(details, self.service.now()).is_empty()
    }

    /// Has whatever the game is owed sent, without waiting for it.
    pub fn catch_up(self: &Arc<Self>, id: GameId) {
        let slot = self.slots.get(id);
        slot.ask_for_pass(None);
        self.spawn_passes(id, &slot);
    }

    /// Sends whatever the game is owed, or leaves that to whoever is sending for it now.
    /// Says whether Discord settled every request.
    pub async fn send_owed(&self, id: GameId) -> Result<bool> {
        let slot = self.slots.get(id);
        slot.ask_for_pass(None);
        self.run_passes(id, &slot).await
    }

    /// Does what is due for a tournament, and says whether Discord settled every request.
    pub async fn keep_tournament(&self, id: TournamentId) -> Result<bool> {
        let (service, rest, drawing) = (&*self.service, &*self.rest, &self.drawing);
        TournamentPass {
            service,
            rest,
            drawing,
        }
        .run(id)
        .await
    }

    /// Sends the board again, which finds out whether it is still there. Says whether that is over.
    pub async fn redraw(&self, id: GameId) -> bool {
        let slot = self.slots.get(id);
        slot.ask_for_redraw();
        loop {
            let freed = slot.freed.notified();
            if let Err(error) = self.run_passes(id, &slot).await {
                tracing::error!(game = %id, %error, "cannot show a game");
                return false;
            }
            if slot.is_idle() || timeout(TIME_FOR_OTHER_SENDER, freed).await.is_err() {
                return slot.is_idle();
            }
        }
    }

    pub fn is_sending(&self, id: GameId) -> bool {
        self.slots.is_busy(id)
    }

    pub fn tidy(&self) {
        self.slots.tidy();
    }

    fn spawn_passes(self: &Arc<Self>, id: GameId, slot: &Arc<Slot>) {
        if slot.has_work() {
            let (delivery, slot) = (Arc::clone(self), Arc::clone(slot));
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
            settled = Pass::run((&self.service, &self.rest, &self.drawing), id, slot, work).await;
        }
        settled
    }
}
