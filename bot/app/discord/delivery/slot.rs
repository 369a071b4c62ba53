//! Who is sending for a game just now.
//!
//! An answer to a click goes out at once, whatever else is under way. All other sending is a
//! pass: one at a time, and only between answers. When two writes cross, nobody knows which Discord
//! took last, so the next pass draws the board again.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use foxgeese_engine::Point;
use parking_lot::Mutex;
use tokio::sync::Notify;
use tokio::time::timeout;

use super::answered::Answered;
use crate::basics::GameId;
use crate::discord::client::Handle;

/// A quick player's next click can overtake Discord's reply to the last. Waiting this long for that
/// reply spares a redraw.
const TIME_FOR_EARLIER_ANSWER: Duration = Duration::from_millis(100);

#[derive(Default)]
pub struct Slots(Mutex<HashMap<GameId, Arc<Slot>>>);

#[derive(Default)]
pub struct Slot {
    state: Mutex<State>,
    answer_order: tokio::sync::Mutex<()>,
    /// Notified whenever somebody has finished sending.
    pub freed: Notify,
}

#[derive(Default)]
struct State {
    answering: usize,
    in_pass: bool,
    writing: usize,
    /// The latest display version and round that have been sent; the database hears of them later.
    newest: (u32, usize),
    /// The goose whose pad was last asked for, with the game's version then.
    picked: Option<(u32, Point)>,
    /// The latest token that reaches the live board. It spares the rate limit, and is the only route
    /// where the bot is not a member.
    handle: Option<Handle>,
    work: Option<Work>,
}

/// What the next pass has to take in.
#[derive(Default)]
pub struct Work {
    pub answers: Vec<Answered>,
    pub redraw: bool,
}

/// Undoes a count in the slot when dropped, so also after a panic.
pub struct Busy {
    slot: Arc<Slot>,
    release: fn(&mut State),
}

impl Drop for Busy {
    fn drop(&mut self) {
        (self.release)(&mut self.slot.state.lock());
        self.slot.freed.notify_waiters();
    }
}

impl Slots {
    pub fn get(&self, game: GameId) -> Arc<Slot> {
        Arc::clone(self.0.lock().entry(game).or_default())
    }

    pub fn is_busy(&self, game: GameId) -> bool {
        self.0
            .lock()
            .get(&game)
            .is_some_and(|slot| Arc::strong_count(slot) > 1)
    }

    pub fn tidy(&self) {
        self.0
            .lock()
            .retain(|_, slot| Arc::strong_count(slot) > 1 || slot.handle().is_some());
    }
}

impl Slot {
    /// Keeps a pass from beginning. Says whether all earlier sending is over and recorded.
    pub fn begin_answer(self: &Arc<Self>) -> (Busy, bool) {
        let mut state = self.state.lock();
        state.answering += 1;
        (
            self.busy(|state| state.answering -= 1),
            !state.in_pass && state.work.is_none(),
        )
    }

    pub async fn after_earlier_answer(&self) -> Option<tokio::sync::MutexGuard<'_, ()>> {
        timeout(TIME_FOR_EARLIER_ANSWER, self.answer_order.lock())
            .await
            .ok()
    }

    /// If there is work, and nobody else is sending. Whoever is will ask again when they are done.
    pub fn begin_pass(self: &Arc<Self>) -> Option<(Busy, Work)> {
        let mut state = self.state.lock();
        let is_free = state.answering == 0 && !state.in_pass;
        let work = state.work.take_if(|_| is_free)?;
        state.in_pass = true;
        Some((self.busy(|state| state.in_pass = false), work))
    }

    /// To be held while a board of this display version and round is on its way.
    pub fn begin_write(self: &Arc<Self>, display_version: u32, round: usize) -> Busy {
        let mut state = self.state.lock();
        if state.writing > 0 || display_version < state.newest.0 {
            state.work.get_or_insert_default().redraw = true;
        }
        state.writing += 1;
        state.newest = (
            state.newest.0.max(display_version),
            state.newest.1.max(round),
        );
        self.busy(|state| state.writing -= 1)
    }

    pub fn ask_for_pass(&self, answer: Option<Answered>) {
        self.state
            .lock()
            .work
            .get_or_insert_default()
            .answers
            .extend(answer);
    }

    pub fn ask_for_redraw(&self) {
        self.state.lock().work.get_or_insert_default().redraw = true;
    }

    pub fn is_idle(&self) -> bool {
        let state = self.state.lock();
        !state.in_pass && state.work.is_none()
    }

    pub fn has_work(&self) -> bool {
        self.state.lock().work.is_some()
    }

    pub fn has_sent_newer_than(&self, display_version: u32) -> bool {
        self.state.lock().newest.0 > display_version
    }

    pub fn newest_round(&self) -> usize {
        self.state.lock().newest.1
    }

    pub fn set_picked(&self, picked: Option<(u32, Point)>) {
        self.state.lock().picked = picked;
    }

    pub fn picked(&self, move_version: u32) -> Option<Point> {
        let (picked_at, goose) = self.state.lock().picked?;
        (picked_at == move_version).then_some(goose)
    }

    pub fn set_handle(&self, handle: Handle) {
        self.state.lock().handle = Some(handle);
    }

    pub fn drop_handle(&self) {
        self.state.lock().handle = None;
    }

    pub fn handle(&self) -> Option<Handle> {
        self.state.lock().handle.clone().filter(Handle::is_live)
    }

    fn busy(self: &Arc<Self>, release: fn(&mut State)) -> Busy {
        Busy {
            slot: Arc::clone(self),
            release,
        }
    }
}
