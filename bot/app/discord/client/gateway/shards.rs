//! Which shards are up, and whether they answer.

use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

use tokio::sync::watch;

#[derive(Default)]
pub struct Shards {
    /// For each shard that is up, how often it has been heard from.
    heard: watch::Sender<Vec<Option<u64>>>,
    heartbeat_wanted: watch::Sender<()>,
    has_dropped: AtomicBool,
}

impl Shards {
    pub fn are_connected(&self) -> bool {
        let heard = self.heard.borrow();
        !heard.is_empty() && heard.iter().all(Option::is_some)
    }

    /// Whether a shard has gone down since the last call, however briefly.
    pub fn take_disconnected(&self) -> bool {
        self.has_dropped.swap(false, SeqCst)
    }

    /// Makes every shard send a heartbeat now, and waits until Discord has answered each, or one goes down.
    pub async fn confirm(&self) {
        let mut changes = self.heard.subscribe();
        let before = changes.borrow().clone();
        self.heartbeat_wanted.send_replace(());
        let is_settled = |now: &Vec<Option<u64>>| {
            now.contains(&None) || now.iter().zip(&before).all(|(now, then)| now != then)
        };
        _ = changes.wait_for(is_settled).await;
    }

    pub(super) fn heartbeat_requests(&self) -> watch::Receiver<()> {
        self.heartbeat_wanted.subscribe()
    }

    pub(super) fn reset(&self, count: u32) {
        self.heard.send_replace(vec![None; count as usize]);
    }

    pub(super) fn mark_heard(&self, shard: u32) {
        let were_up = self.are_connected();
        self.heard.send_modify(|shards| {
            let heard = &mut shards[shard as usize];
            *heard = Some(heard.map_or(0, |times| times + 1));
        });
        if !were_up && self.are_connected() {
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
