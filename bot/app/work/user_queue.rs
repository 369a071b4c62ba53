//! Gives each person one piece of heavy work at a time, so that nobody can fill a lane alone.

use std::collections::HashMap;
use std::sync::{Arc, Weak};

use tokio::sync::{Mutex, OwnedMutexGuard};

use crate::basics::UserId;
use crate::game::Refusal;

/// For one person, the work in hand included.
const MOST_WAITING: usize = 20;

#[derive(Default)]
pub struct UserQueues(parking_lot::Mutex<HashMap<UserId, Weak<Mutex<()>>>>);

impl UserQueues {
    /// The user's next piece of work waits until the guard is dropped.
    pub async fn wait(&self, user: UserId) -> Result<OwnedMutexGuard<()>, Refusal> {
        let queue = {
            let mut queues = self.0.lock();
            queues.retain(|_, queue| queue.strong_count() > 0);
            let queue = queues
                .get(&user)
                .and_then(Weak::upgrade)
                .unwrap_or_default();
            queues.insert(user, Arc::downgrade(&queue));
            queue
        };
        if Arc::strong_count(&queue) > MOST_WAITING {
            return Err(Refusal::SlowDown);
        }
        Ok(queue.lock_owned().await)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_long_queue_is_refused_and_holds_up_nobody_else() {
        let (queues, ann) = (Arc::new(UserQueues::default()), "1".parse().unwrap());
        let first = queues.wait(ann).await.unwrap();
        let mut waiting = tokio::task::JoinSet::new();
        for _ in 0..MOST_WAITING {
            let queues = Arc::clone(&queues);
            waiting.spawn(async move { queues.wait(ann).await.map(drop) });
        }
        assert_eq!(
            waiting.join_next().await.unwrap().unwrap(),
            Err(Refusal::SlowDown)
        );
        assert!(queues.wait("2".parse().unwrap()).await.is_ok());

        drop(first);
        assert_eq!(waiting.join_all().await, vec![Ok(()); MOST_WAITING - 1]);
        drop(queues.wait(ann).await);
        assert_eq!(queues.0.lock().len(), 1);
    }
}
