//! Who is sending for a game just now.
//!
//! An answer goes out at once, whatever else is under way. Syncs run one at a time, and between answers
//! unless those never stop. When two writes overlap, nobody knows which Discord took last, so the
//! next sync redraws.

use std::sync::Arc;
use std::time::Duration;

use foxgeese_engine::Point;
use parking_lot::Mutex;
use tokio::sync::Notify;
use tokio::time::timeout;

use super::answered::Answered;
use crate::discord::client::Handle;

/// A quick player's next click can overtake Discord's reply to the last. Waiting this long for that
/// reply spares a redraw.
const TIME_FOR_EARLIER_ANSWER: Duration = Duration::from_millis(100);
/// A player who keeps tapping must not put off the sync that starts their clock.
const MOST_ANSWERS_WAITING: usize = 8;

#[derive(Default)]
pub struct Coordinator {
    state: Mutex<State>,
    answer_order: tokio::sync::Mutex<()>,
    /// Notified whenever somebody has finished sending.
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
    /// The goose whose pad was last asked for, with the game's move version then.
    picked: Option<(u32, Point)>,
    /// The latest token that reaches the live board. It spares the rate limit, and is the only route
    /// where the bot is not a member.
    handle: Option<Handle>,
    request: Option<SyncRequest>,
}

/// All requests for a sync are merged into one of these.
#[derive(Default)]
pub struct SyncRequest {
    pub answers: Vec<Answered>,
    pub redraw: bool,
}

/// Ends an answer, a sync or a write when dropped, so also after a panic.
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

    pub async fn after_earlier_answer(&self) -> Option<tokio::sync::MutexGuard<'_, ()>> {
        let waiting = timeout(TIME_FOR_EARLIER_ANSWER, self.answer_order.lock());
        waiting.await.ok()
    }

    /// Gives nothing while somebody else is sending. They call this again when they are done.
    pub fn begin_sync(self: &Arc<Self>) -> Option<(Guard, SyncRequest)> {
        let mut state = self.state.lock();
        let (is_answering, is_syncing) = (state.answering > 0, state.syncing);
        let request = state.request.take_if(|request| {
            !is_syncing && (!is_answering || request.answers.len() >= MOST_ANSWERS_WAITING)
        })?;
        state.syncing = true;
        state.syncs_begun += 1;
        Some((self.guard(|state| state.syncing = false), request))
    }

    /// Hold the guard while a board of this display version and round is on its way.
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

    /// Whether all that earlier syncs and answers have sent is recorded.
    pub fn is_idle(&self) -> bool {
        self.syncs_if_idle().is_some()
    }

    /// How many syncs there have been, unless one runs or is requested.
    pub fn syncs_if_idle(&self) -> Option<u64> {
        let state = self.state.lock();
        (!state.syncing && state.request.is_none()).then_some(state.syncs_begun)
    }

    pub fn has_request(&self) -> bool {
        self.state.lock().request.is_some()
    }

    pub fn newest_sent(&self) -> (u32, usize) {
        self.state.lock().newest
    }

    pub fn set_picked(&self, picked: Option<(u32, Point)>) {
        self.state.lock().picked = picked;
    }

    pub fn picked(&self, move_version: u32) -> Option<Point> {
        let (picked_at, goose) = self.state.lock().picked?;
        (picked_at == move_version).then_some(goose)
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
    use super::super::answered::{Outcome, Sender};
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
                outcome: Outcome::Failed,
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
