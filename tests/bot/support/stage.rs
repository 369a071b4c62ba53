//! The bot run in-process, where a test holds its clock, its luck and its computer player.

use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::SeqCst};
use std::thread::{self, JoinHandle};
use std::time::{Duration, SystemTime};

use foxgeese::play::Dependencies;
use foxgeese::process::config::Config;
use foxgeese_engine::coach::{self, Review};
use foxgeese_engine::{History, Move};
use parking_lot::Mutex;
use tokio::sync::oneshot;

use super::PATIENCE;

/// Noon on Monday 11 January 2027, far from the turn of a day or a month.
const OPENING_TIME: Duration = Duration::from_secs(1_799_668_800);

#[derive(Default)]
pub struct Stage {
    elapsed_millis: AtomicU64,
    seeds: AtomicU64,
    script: Mutex<VecDeque<Move>>,
    held: AtomicBool,
    reviews_held: AtomicBool,
    reviews_begun: AtomicU64,
    panic_armed: AtomicBool,
}

impl Stage {
    /// The clock stands still, but for a millisecond at each use of chance, which keeps actions in order.
    pub fn now(&self) -> SystemTime {
        SystemTime::UNIX_EPOCH
            + OPENING_TIME
            + Duration::from_millis(self.elapsed_millis.load(SeqCst))
    }

    pub fn advance(&self, by: Duration) {
        self.elapsed_millis.fetch_add(by.as_millis() as u64, SeqCst);
    }

    /// The computer's next moves. Without any, it plays its first legal one.
    pub fn script(&self, moves: &[&str]) {
        self.script
            .lock()
            .extend(moves.iter().map(|text| text.parse::<Move>().unwrap()));
    }

    /// While held, the computer does not finish thinking.
    pub fn hold_computer(&self, held: bool) {
        self.held.store(held, SeqCst);
    }

    /// While held, no review finishes.
    pub fn hold_reviews(&self, held: bool) {
        self.reviews_held.store(held, SeqCst);
    }

    pub fn reviews_begun(&self) -> u64 {
        self.reviews_begun.load(SeqCst)
    }

    /// Makes chance give the same seeds again, from the first.
    pub fn rewind_chance(&self) {
        self.seeds.store(0, SeqCst);
    }

    pub fn panic_in_next_action(&self) {
        self.panic_armed.store(true, SeqCst);
    }

    fn seed(&self) -> u64 {
        assert!(
            !self.panic_armed.swap(false, SeqCst),
            "a panic that a test asked for"
        );
        self.advance(Duration::from_millis(1));
        self.seeds.fetch_add(1, SeqCst)
    }

    /// Whether the computer is quick is up to the test, and not to the machine.
    fn wait_for_computer(&self) -> Duration {
        Duration::from_secs(if self.held.load(SeqCst) { 0 } else { 60 })
    }

    fn search(&self, history: &History) -> Option<Move> {
        while self.held.load(SeqCst) {
            thread::sleep(Duration::from_millis(5));
        }
        self.script
            .lock()
            .pop_front()
            .or_else(|| history.legal_moves().first().copied())
    }

    fn review(&self, history: &History) -> Review {
        self.reviews_begun.fetch_add(1, SeqCst);
        while self.reviews_held.load(SeqCst) {
            thread::sleep(Duration::from_millis(5));
        }
        coach::review(history)
    }

    /// On a runtime of its own, so that stopping the bot ends all of its tasks.
    pub fn run(self: &Arc<Self>, config: Config) -> Staged {
        let [clock, chance, search, review] = [(); 4].map(|()| Arc::clone(self));
        let waiting = Arc::clone(self);
        let dependencies = Dependencies {
            clock: Arc::new(move || clock.now()),
            chance: Arc::new(move || chance.seed()),
            search: Arc::new(move |history, _, _| search.search(history)),
            wait_for_computer: Arc::new(move || waiting.wait_for_computer()),
            review: Arc::new(move |history| review.review(history)),
        };
        let (stop, stopped) = oneshot::channel::<()>();
        let thread = thread::spawn(move || {
            let runtime = tokio::runtime::Builder::new_multi_thread()
                .worker_threads(2)
                .enable_all()
                .build()
                .unwrap();
            runtime
                .block_on(foxgeese::process::service::serve(
                    config,
                    dependencies,
                    async { _ = stopped.await },
                ))
                .unwrap();
            // A task that is still to be dropped may hold the database's lock.
            runtime.shutdown_timeout(PATIENCE);
        });
        Staged { stop, thread }
    }
}

/// Dropping it stops the bot too.
pub struct Staged {
    stop: oneshot::Sender<()>,
    thread: JoinHandle<()>,
}

impl Staged {
    pub async fn stop(self) {
        drop(self.stop);
        tokio::task::spawn_blocking(|| self.thread.join().unwrap())
            .await
            .unwrap();
    }
}
