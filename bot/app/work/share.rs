//! Fair queueing: a member has one place in each queue, however much they ask for.
//!
//! All work that an interaction causes runs in its sender's [`Share`]. Background work has none.

use std::collections::HashMap;
use std::sync::{Arc, Weak};

use strum::EnumCount;
use tokio::sync::{Mutex, OwnedMutexGuard};

use crate::basics::UserId;
use crate::game::Refusal;

/// An interaction takes two tasks, and each game that is being synced for the member takes one.
const MAX_TASKS: usize = 64;
const MAX_SLOW_COMMANDS: usize = 20;

tokio::task_local!(static CURRENT: Option<Share>);

#[derive(Clone, Copy, Debug, EnumCount)]
pub enum Queue {
    Requests,
    SlowCommands,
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

    /// Whether the current member has too many tasks running to be given another.
    pub fn is_overloaded() -> bool {
        Self::current().is_some_and(|share| Arc::strong_count(&share.0) > MAX_TASKS)
    }

    /// Waits until the current member's place in the queue is free, and holds it.
    pub async fn take_place(queue: Queue) -> Option<OwnedMutexGuard<()>> {
        let place = Arc::clone(&Self::current()?.0[queue as usize]);
        Some(place.lock_owned().await)
    }

    /// Waits for the member's earlier slow commands to finish, and refuses if too many are waiting.
    pub async fn begin_slow_command() -> Result<Option<OwnedMutexGuard<()>>, Refusal> {
        let holders = |share: Self| Arc::strong_count(&share.0[Queue::SlowCommands as usize]);
        match Self::current().map(holders) > Some(MAX_SLOW_COMMANDS) {
            true => Err(Refusal::SlowDown),
            false => Ok(Self::take_place(Queue::SlowCommands).await),
        }
    }

    fn current() -> Option<Self> {
        CURRENT.try_with(Clone::clone).ok().flatten()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_long_queue_of_slow_commands_is_refused_and_holds_up_nobody_else() {
        let (shares, [ann, ben]) = (Shares::default(), ["1", "2"].map(|id| id.parse().unwrap()));
        let command =
            |user| shares.run_as(user, async { Share::begin_slow_command().await.map(drop) });
        // An interaction holds its share for as long as it holds its place.
        let first = shares.run_as(ann, async {
            (Share::current(), Share::begin_slow_command().await)
        });
        let (first, mut waiting) = (first.await, tokio::task::JoinSet::new());
        for _ in 0..MAX_SLOW_COMMANDS {
            waiting.spawn(command(ann));
        }
        assert_eq!(
            waiting.join_next().await.unwrap().unwrap(),
            Err(Refusal::SlowDown)
        );
        assert_eq!(command(ben).await, Ok(()));

        drop(first);
        assert_eq!(
            waiting.join_all().await,
            vec![Ok(()); MAX_SLOW_COMMANDS - 1]
        );
        shares.tidy();
        assert!(shares.0.lock().is_empty());
    }
}
