//! Sends a game's messages. A player is answered first, and then a sync sends whatever else is pending.

mod alerts;
mod answer;
mod answered;
mod coordinator;
mod drawing;
mod live_board;
mod notices;
mod old_boards;
mod once;
mod plan;
mod private_board;
mod send_board;
mod sync;
mod table;
mod thread;
mod tournament;
mod whereabouts;

use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::time::timeout;
use tokio_util::task::TaskTracker;

pub use answer::{Answering, Placement};
pub use once::{Payloads, Post, PostState};

use super::client::{Failure, Rest, Sent};
use crate::basics::{ChannelId, GameId};
use crate::play::{Error, Result, Services};
use crate::posting::{GameDetails, PendingPost};
use crate::work::{Share, ThreadPools};
use coordinator::Coordinator;
pub(super) use drawing::Drawing;
use whereabouts::Whereabouts;

const OTHER_SENDER_TIMEOUT: Duration = Duration::from_secs(3);

pub struct Delivery {
    pub(super) drawing: Drawing,
    play: Arc<Services>,
    rest: Arc<Rest>,
    tasks: TaskTracker,
    coordinators: Mutex<HashMap<GameId, Arc<Coordinator>>>,
    whereabouts: Whereabouts,
}

impl Delivery {
    pub fn new(
        play: Arc<Services>,
        rest: Arc<Rest>,
        pools: Arc<ThreadPools>,
        tasks: TaskTracker,
    ) -> Self {
        Self {
            drawing: Drawing::new(pools),
            play,
            rest,
            tasks,
            coordinators: Mutex::default(),
            whereabouts: Whereabouts::default(),
        }
    }

    pub fn spawn_sync(self: &Arc<Self>, id: GameId) {
        let coordinator = self.coordinator(id);
        coordinator.request_sync(None);
        self.spawn_if_requested(id, &coordinator);
    }

    /// Sends the game's pending messages, or leaves them to the task that is already sending for it.
    /// Returns false if something needs a retry.
    pub async fn sync(&self, id: GameId) -> Result<bool> {
        let coordinator = self.coordinator(id);
        coordinator.request_sync(None);
        self.run_syncs(id, &coordinator).await
    }

    /// Sends the board again, to learn whether it still exists. Returns whether the attempt has finished.
    pub async fn redraw(&self, id: GameId) -> bool {
        let coordinator = self.coordinator(id);
        coordinator.request_redraw();
        loop {
            let freed = coordinator.freed.notified();
            if let Err(error) = self.run_syncs(id, &coordinator).await {
                tracing::error!(game = %id, %error, "cannot show a game");
                return false;
            }
            if coordinator.is_idle() || timeout(OTHER_SENDER_TIMEOUT, freed).await.is_err() {
                return coordinator.is_idle();
            }
        }
    }

    /// Waits, though not for long, until no answer or sync is being sent for the game.
    async fn wait_for_sends(&self, id: GameId) {
        _ = timeout(
            OTHER_SENDER_TIMEOUT,
            self.coordinator(id).wait_until_quiet(),
        )
        .await;
    }

    pub fn is_sending(&self, id: GameId) -> bool {
        let all = self.coordinators.lock();
        all.get(&id).is_some_and(|it| Arc::strong_count(it) > 1)
    }

    /// Drops the coordinators that no task uses and that hold no valid token.
    pub fn tidy(&self) {
        let mut all = self.coordinators.lock();
        all.retain(|_, it| Arc::strong_count(it) > 1 || it.handle().is_some());
    }

    fn coordinator(&self, id: GameId) -> Arc<Coordinator> {
        Arc::clone(self.coordinators.lock().entry(id).or_default())
    }

    fn spawn_if_requested(self: &Arc<Self>, id: GameId, coordinator: &Arc<Coordinator>) {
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
            // Boxing keeps this large future out of the stack frame of every handler above it.
            is_done = Box::pin(self.sync_once(id, coordinator, request)).await;
        }
        is_done
    }

    /// Records that a new board is about to be sent, so that it is looked for after a crash.
    /// A failure is only logged, since sending the board matters more.
    async fn begin_post(&self, details: &GameDetails, channel: ChannelId) -> Option<PendingPost> {
        let game = Some(&details.game).filter(|it| it.bot_present && !it.terms.private)?;
        let begun = self.play.posting.begin_board_post(game.id, channel).await;
        let warn = |error: &Error| tracing::warn!(game = %game.id, %error, "cannot record a post");
        begun.inspect_err(warn).ok()
    }
}

/// Returns the nonce by which Discord detects a repeated post. It is the same after a restart.
pub fn nonce(of: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(of)
}

/// Turns a database error into a transient failure, so that the sync stops and is retried.
fn transient(error: Error) -> Failure {
    Failure::Transient(error.to_string())
}

/// Keeps only a transient failure, since no retry would change a refusal.
fn ignore_refusal(sent: Sent<()>) -> Sent<()> {
    sent.err().filter(Failure::is_transient).map_or(Ok(()), Err)
}

fn needs_retry<T>(sent: &Sent<T>) -> bool {
    sent.as_ref().is_err_and(Failure::is_transient)
}
