//! Which shards are up, and when each was last heard from.

use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::time::Duration;

use tokio::sync::watch;
use tokio::time::timeout;

use crate::basics::{Clock, Timestamp};

const TIME_TO_CONFIRM: Duration = Duration::from_secs(5);

/// The latest sign of life from a shard that is up.
#[derive(Clone, Copy)]
struct Heard {
    at: Timestamp,
    times: u64,
}

pub struct Shards {
    clock: Clock,
    heard: watch::Sender<Vec<Option<Heard>>>,
    heartbeat_wanted: watch::Sender<()>,
    has_dropped: AtomicBool,
}

impl Shards {
    pub(super) fn new(clock: Clock) -> Self {
        Self {
            clock,
            heard: watch::Sender::default(),
            heartbeat_wanted: watch::Sender::default(),
            has_dropped: AtomicBool::new(false),
        }
    }

    pub fn are_up(&self) -> bool {
        self.all_heard_at().is_some()
    }

    /// The time of the oldest acknowledgement, if every shard is up.
    pub fn all_heard_at(&self) -> Option<Timestamp> {
        let heard = self.heard.borrow();
        heard
            .iter()
            .map(|shard| shard.map(|heard| heard.at))
            .min()
            .flatten()
    }

    /// Whether a shard has gone down since the last call, however briefly.
    pub fn take_drop(&self) -> bool {
        self.has_dropped.swap(false, SeqCst)
    }

    /// Has every shard send a heartbeat now, and says whether all were acknowledged.
    pub async fn confirm(&self) -> bool {
        let mut changes = self.heard.subscribe();
        let before = changes.borrow().clone();
        self.heartbeat_wanted.send_replace(());
        let is_newer = |(now, then): (&Option<Heard>, &Option<Heard>)| {
            now.is_some_and(|now| then.is_none_or(|then| now.times != then.times))
        };
        let all_newer = changes.wait_for(|now| now.iter().zip(&before).all(is_newer));
        timeout(TIME_TO_CONFIRM, all_newer).await.is_ok()
    }

    pub(super) fn heartbeat_requests(&self) -> watch::Receiver<()> {
        self.heartbeat_wanted.subscribe()
    }

    pub(super) fn reset(&self, count: u32) {
        self.heard.send_replace(vec![None; count as usize]);
    }

    pub(super) fn mark_heard(&self, shard: u32) {
        let (at, were_up) = (self.clock.now(), self.are_up());
        self.heard.send_modify(|shards| {
            let heard = &mut shards[shard as usize];
            *heard = Some(Heard {
                at,
                times: heard.map_or(0, |heard| heard.times + 1),
            });
        });
        if !were_up && self.are_up() {
            tracing::info!(
                shards = self.heard.borrow().len(),
                "connected to the gateway"
            );
        }
    }

    pub(super) fn mark_down(&self, shard: u32) {
        self.has_dropped.store(true, SeqCst);
        self.heard
            .send_modify(|shards| shards[shard as usize] = None);
    }
}
