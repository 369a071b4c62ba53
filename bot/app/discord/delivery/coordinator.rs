//! Orders the tasks that send messages for one game.
//!
//! An answer to a player is sent at once. Syncs run one at a time, and wait for answers unless too many
//! have queued up. When two writes overlap, the order in which Discord applied them is unknown, so the
//! next sync redraws.

use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::Notify;
use tokio::time::timeout;

use super::answered::Answered;
use crate::discord::client::Handle;
use crate::game::Picked;

/// A quick player's next click can arrive before Discord has confirmed the previous answer. Waiting this long
/// for the confirmation avoids a redraw.
const EARLIER_ANSWER_TIMEOUT: Duration = Duration::from_millis(100);
/// A sync stops waiting after this many answers, so that constant clicking cannot delay a clock's start.
const MAX_QUEUED_ANSWERS: usize = 8;

#[derive(Default)]
pub struct Coordinator {
    state: Mutex<State>,
    answer_order: tokio::sync::Mutex<()>,
    /// This is notified whenever an answer, a sync or a write ends.
    pub freed: Notify,
}

#[derive(Default)]
struct State {
    answering: usize,
    syncing: bool,
    syncs_begun: u64,
    writing: usize,
    /// The latest display version and round that have been sent. The database learns of them later.
    newest: (u32, usize),
    /// What was picked last, and the game's move version at that time.
    picked: Option<(u32, Picked)>,
    /// The latest interaction token that can edit the live board. It avoids the channel's rate limit, and is
    /// the only route in a server that the bot is not a member of.
    handle: Option<Handle>,
    request: Option<SyncRequest>,
}

/// All requests for a sync are merged into one of these.
#[derive(Default)]
pub struct SyncRequest {
    pub answers: Vec<Answered>,
    pub redraw: bool,
}

/// Marks an answer, a sync or a write as ended when it is dropped, even after a panic.
pub struct Guard(Arc<Coordinator>, fn(&mut State));

impl Drop for Guard {
    fn drop(&mut self) {
        let Self(coordinator, release) = self;
        release(&mut coordinator.state.lock());
        coordinator.freed.notify_waiters();
    }
}

impl Coordinator {
    /// Syncs wait while the guard lives, unless many answers already wait for one.
    pub fn begin_answer(self: &Arc<Self>) -> Guard {
        self.state.lock().answering += 1;
        self.guard(|state| state.answering -= 1)
    }

    pub async fn wait_for_earlier_answer(&self) -> Option<tokio::sync::MutexGuard<'_, ()>> {
        let waiting = timeout(EARLIER_ANSWER_TIMEOUT, self.answer_order.lock());
        waiting.await.ok()
    }

    /// Takes the pending request. Returns `None` while another task is sending; that task calls this later.
    pub fn begin_sync(self: &Arc<Self>) -> Option<(Guard, SyncRequest)> {
        let mut state = self.state.lock();
        let (is_answering, is_syncing) = (state.answering > 0, state.syncing);
        let request = state.request.take_if(|request| {
            !is_syncing && (!is_answering || request.answers.len() >= MAX_QUEUED_ANSWERS)
        })?;
        state.syncing = true;
        state.syncs_begun += 1;
        Some((self.guard(|state| state.syncing = false), request))
    }

    /// The caller holds the guard while it sends a board of this display version and round.
    pub fn begin_write(self: &Arc<Self>, version: u32, round: usize) -> Guard {
        let mut state = self.state.lock();
        if state.writing > 0 || version < state.newest.0 {
            state.request.get_or_insert_default().redraw = true;
        }
        state.writing += 1;
        state.newest = (state.newest.0.max(version), state.newest.1.max(round));
        self.guard(|state| state.writing -= 1)
    }

    pub fn request_sync(&self, answer: Option<Answered>) {
        let mut state = self.state.lock();
        state.request.get_or_insert_default().answers.extend(answer);
    }

    pub fn request_redraw(&self) {
        self.state.lock().request.get_or_insert_default().redraw = true;
    }

    /// Whether the results of all earlier syncs and answers are stored.
    pub fn is_idle(&self) -> bool {
        self.syncs_if_idle().is_some()
    }

    /// Returns how many syncs have begun, or `None` if one is running or requested.
    pub fn syncs_if_idle(&self) -> Option<u64> {
        let state = self.state.lock();
        (!state.syncing && state.request.is_none()).then_some(state.syncs_begun)
    }

    pub async fn wait_until_quiet(&self) {
        loop {
            let freed = self.freed.notified();
            let is_answering = self.state.lock().answering > 0;
            if !is_answering && self.is_idle() {
                return;
            }
            freed.await;
        }
    }

    pub fn has_request(&self) -> bool {
        self.state.lock().request.is_some()
    }

    pub fn newest_sent(&self) -> (u32, usize) {
        self.state.lock().newest
    }

    pub fn set_picked(&self, picked: Option<(u32, Picked)>) {
        self.state.lock().picked = picked;
    }

    pub fn picked(&self, move_version: u32) -> Option<Picked> {
        let (picked_at, picked) = self.state.lock().picked?;
        (picked_at == move_version).then_some(picked)
    }

    pub fn set_handle(&self, handle: Option<Handle>) {
        self.state.lock().handle = handle;
    }

    pub fn handle(&self) -> Option<Handle> {
        self.state.lock().handle.clone().filter(Handle::is_live)
    }

    fn guard(self: &Arc<Self>, release: fn(&mut State)) -> Guard {
        Guard(Arc::clone(self), release)
    }
}

#[cfg(test)]
mod tests {
    use super::super::answered::{AnswerOutcome, Sender};
    use super::*;
    use crate::posting::AnswerTarget;

    #[test]
    fn answers_that_always_overlap_put_a_sync_off_only_so_long() {
        let coordinator = Arc::new(Coordinator::default());
        let _answering = coordinator.begin_answer();
        let begins_sync = |_: &u32| {
            coordinator.request_sync(Some(Answered {
                round: 0,
                target: AnswerTarget::NewMessage,
                outcome: AnswerOutcome::Failed,
                sender: Sender {
                    user: "1".parse().unwrap(),
                    channel: "1".parse().unwrap(),
                    allows_threads: false,
                    follow_ups: None,
                    lack: None,
                },
            }));
            coordinator.begin_sync().is_some()
        };
        assert_eq!(Vec::from_iter((1..=20).filter(begins_sync)), [8, 16]);
    }
}
