//! Time, chance, the computer's search and the language: what a test may want to replace.

use std::sync::Arc;
use std::time::SystemTime;

use foxgeese_engine::coach::{Review, review};
use foxgeese_engine::{History, Level, Move, best_move};

use crate::basics::{Moment, Timestamp};

use crate::language::Language;

pub type Search = dyn Fn(&History, Level, u64) -> Option<Move> + Send + Sync;

#[derive(Clone)]
pub struct Dependencies {
    pub clock: Arc<dyn Fn() -> SystemTime + Send + Sync>,
    /// Gives a new seed at each call.
    pub chance: Arc<dyn Fn() -> u64 + Send + Sync>,
    pub search: Arc<Search>,
    pub review: Arc<dyn Fn(&History) -> Review + Send + Sync>,
    pub language: Language,
}

impl Dependencies {
    pub fn real() -> Self {
        Self {
            clock: Arc::new(SystemTime::now),
            chance: Arc::new(rand::random),
            search: Arc::new(best_move),
            review: Arc::new(review),
            language: Language::english(),
        }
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
