//! Showing a game: a player gets their answer first, and then a sync sends all else that is owed.

mod answer;
mod answered;
mod coordinator;
mod drawing;
mod live_board;
mod nonce;
mod notices;
mod old_boards;
mod once;
mod plan;
mod private_board;
mod send_board;
mod sync;
mod thread;
mod tournament;

use std::sync::Arc;
use std::time::Duration;

use tokio::time::timeout;
use tokio_util::task::TaskTracker;

pub use answer::{Answering, Placement};
pub use nonce::nonce;
pub use once::{Forms, Post, Step};

use super::client::{Failure, Rest, Sent};
use crate::basics::{ChannelId, GameId, TournamentId};
use crate::game::{GameDetails, PendingPost};
use crate::play::{self, GameService, Result};
use crate::work::{Lanes, Share};
use coordinator::{Coordinator, Coordinators};
use drawing::Drawing;
use tournament::TournamentPass;

const TIME_FOR_OTHER_SENDER: Duration = Duration::from_secs(3);

pub struct Delivery {
    pub(super) drawing: Drawing,
    service: Arc<GameService>,
    rest: Arc<Rest>,
    tasks: TaskTracker,
    coordinators: Coordinators,
}

impl Delivery {
    pub fn new(
        service: Arc<GameService>,
        rest: Arc<Rest>,
        lanes: Arc<Lanes>,
        tasks: TaskTracker,
    ) -> Self {
        Self {
            drawing: Drawing::new(lanes),
            service,
            rest,
            tasks,
            coordinators: Coordinators::default(),
        }
    }

    /// Has whatever the game is owed sent, without waiting for it.
    pub fn catch_up(self: &Arc<Self>, id: GameId) {
        let coordinator = self.coordinators.get(id);
        coordinator.request_sync(None);
        self.spawn_syncs(id, &coordinator);
    }

    /// Sends whatever the game is owed, or leaves that to whoever is sending for it now.
    /// Says whether nothing needs a retry.
    pub async fn send_owed(&self, id: GameId) -> Result<bool> {
        let coordinator = self.coordinators.get(id);
        coordinator.request_sync(None);
        self.run_syncs(id, &coordinator).await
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

    /// Sends the board again, to learn whether it is still there. Says whether that has ended.
    pub async fn redraw(&self, id: GameId) -> bool {
        let coordinator = self.coordinators.get(id);
        coordinator.request_redraw();
        loop {
            let freed = coordinator.freed.notified();
            if let Err(error) = self.run_syncs(id, &coordinator).await {
                tracing::error!(game = %id, %error, "cannot show a game");
                return false;
            }
            if coordinator.is_idle() || timeout(TIME_FOR_OTHER_SENDER, freed).await.is_err() {
                return coordinator.is_idle();
            }
        }
    }

    pub fn is_sending(&self, id: GameId) -> bool {
        self.coordinators.is_busy(id)
    }

    pub fn tidy(&self) {
        self.coordinators.tidy();
    }

    fn spawn_syncs(self: &Arc<Self>, id: GameId, coordinator: &Arc<Coordinator>) {
        if coordinator.has_request() {
            let (delivery, coordinator) = (Arc::clone(self), Arc::clone(coordinator));
            self.tasks.spawn(Share::inherit(async move {
                if let Err(error) = delivery.run_syncs(id, &coordinator).await {
                    tracing::error!(game = %id, %error, "cannot show a game");
                }
            }));
        }
    }

    async fn run_syncs(&self, id: GameId, coordinator: &Arc<Coordinator>) -> Result<bool> {
        let mut is_done = Ok(true);
        while let Some((_syncing, request)) = coordinator.begin_sync() {
            is_done = self.sync_once(id, coordinator, request).await;
        }
        is_done
    }

    /// Records that a new board is about to be sent, so that it is looked for after a crash.
    /// A board is worth more than this record, so a failure is only logged.
    async fn begin_post(&self, details: &GameDetails, channel: ChannelId) -> Option<PendingPost> {
        let game = Some(&details.game).filter(|it| it.bot_present && !it.terms.private)?;
        let begun = self.service.begin_board_post(game.id, channel).await;
        begun
            .inspect_err(|error| tracing::warn!(game = %game.id, %error, "cannot record a post"))
            .ok()
    }
}

/// A database error makes the sync stop and retry, as a transient failure of Discord's does.
fn transient(error: play::Error) -> Failure {
    Failure::Transient(error.to_string())
}

/// Keeps only a transient failure, since no retry would change a refusal.
fn ignore_refusal(sent: Sent<()>) -> Sent<()> {
    sent.err().filter(Failure::may_pass).map_or(Ok(()), Err)
}

fn needs_retry<T>(sent: &Sent<T>) -> bool {
    sent.as_ref().is_err_and(Failure::may_pass)
}
