//! Fair queueing: a member has one place in each queue, however much they ask for.
//!
//! All work that an interaction causes runs in its sender's [`Share`]. Background work has none.

use std::collections::HashMap;
use std::sync::{Arc, Weak};

use strum::EnumCount;
use tokio::sync::{Mutex, OwnedMutexGuard};

use crate::basics::UserId;

/// An interaction takes two tasks, and each game that is being synced for the member takes one.
const MOST_TASKS: usize = 64;

tokio::task_local!(static CURRENT: Option<Share>);

#[derive(Clone, Copy, Debug, EnumCount)]
pub enum Queue {
    Requests,
    Drawing,
    Computer,
    Coach,
    LongJobs,
}

type Places = [Arc<Mutex<()>>; Queue::COUNT];

/// One member's places in the queues. Each of their tasks holds a clone.
#[derive(Clone)]
pub struct Share(Arc<Places>);

#[derive(Default)]
pub struct Shares(parking_lot::Mutex<HashMap<UserId, Weak<Places>>>);

impl Shares {
    pub fn run_as<F: Future>(
        &self,
        user: UserId,
        work: F,
    ) -> impl Future<Output = F::Output> + use<F> {
        let mut shares = self.0.lock();
        let known = shares.entry(user).or_default();
        let places = known.upgrade().unwrap_or_default();
        *known = Arc::downgrade(&places);
        CURRENT.scope(Some(Share(places)), work)
    }

    pub fn tidy(&self) {
        self.0.lock().retain(|_, share| share.strong_count() > 0);
    }
}

impl Share {
    /// Keeps the current share for work that is spawned as a new task.
    pub fn inherit<F: Future>(work: F) -> impl Future<Output = F::Output> {
        CURRENT.scope(Self::current(), work)
    }

    /// Whether the current member has so much work under way that they should be given no more.
    pub fn is_spent() -> bool {
        Self::current().is_some_and(|share| Arc::strong_count(&share.0) > MOST_TASKS)
    }

    /// Waits until the current member's place in the queue is free, and holds it.
    pub async fn take_place(queue: Queue) -> Option<OwnedMutexGuard<()>> {
        let place = Arc::clone(&Self::current()?.0[queue as usize]);
        Some(place.lock_owned().await)
    }

    fn current() -> Option<Self> {
        CURRENT.try_with(Clone::clone).ok().flatten()
    }
}
