//! What a test may replace: the clock, the random seeds and the computer's search.

use std::sync::Arc;
use std::time::{Duration, SystemTime};

use foxgeese_engine::coach::{Review, review};
use foxgeese_engine::{History, Level, Move, best_move};

use crate::basics::{Clock, Moment, Timestamp};

/// This is just under the one second after which an interaction is deferred.
const WAIT_FOR_COMPUTER: Duration = Duration::from_millis(900);

pub type Search = dyn Fn(&History, Level, u64) -> Option<Move> + Send + Sync;

#[derive(Clone)]
pub struct Dependencies {
    pub clock: Arc<dyn Fn() -> SystemTime + Send + Sync>,
    /// Returns a new random seed at each call.
    pub chance: Arc<dyn Fn() -> u64 + Send + Sync>,
    pub search: Arc<Search>,
    /// How long a response waits for the search, so that it can include the computer's move.
    pub wait_for_computer: Arc<dyn Fn() -> Duration + Send + Sync>,
    pub review: Arc<dyn Fn(&History) -> Review + Send + Sync>,
}

impl Dependencies {
    pub fn real() -> Self {
        Self {
            clock: Arc::new(SystemTime::now),
            chance: Arc::new(rand::random),
            search: Arc::new(best_move),
            wait_for_computer: Arc::new(|| WAIT_FOR_COMPUTER),
            review: Arc::new(review),
        }
    }

    pub fn clock(&self) -> Clock {
        Clock(Arc::clone(&self.clock))
    }

    pub(super) fn now(&self) -> Timestamp {
        (self.clock)().into()
    }

    pub(super) fn moment(&self) -> Moment {
        Moment {
            now: self.now(),
            seed: (self.chance)(),
        }
    }
}
