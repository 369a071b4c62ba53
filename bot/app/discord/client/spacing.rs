//! This spaces requests out to stay under Discord's global rate limit, and shares them fairly.

use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::Semaphore;
use tokio::time::{Instant, sleep_until};

use crate::basics::Pauses;
use crate::work::{Queue, Share};

/// This allows 43 requests a second, under Discord's 50. Interaction routes are exempt.
const INTERVAL: Duration = Duration::from_millis(23);
/// All members together reserve at most this many slots, so that background work always gets one.
const MAX_MEMBER_SLOTS: usize = 6;

pub struct RequestSpacing {
    interval: Duration,
    next_free: Mutex<Instant>,
    members: Semaphore,
}

impl RequestSpacing {
    pub fn new(pauses: Pauses) -> Self {
        Self {
            interval: pauses.of(INTERVAL),
            next_free: Mutex::new(Instant::now()),
            members: Semaphore::new(MAX_MEMBER_SLOTS),
        }
    }

    /// Reserves the next free slot, and waits for it. Members take turns.
    pub async fn wait(&self) {
        let _turn = match Share::take_place(Queue::Requests).await {
            Some(place) => Some((place, self.members.acquire().await)),
            None => None,
        };
        let slot = {
            let mut next_free = self.next_free.lock();
            let slot = Instant::now().max(*next_free);
            *next_free = slot + self.interval;
            slot
        };
        sleep_until(slot).await;
    }

    /// Returns how many more requests could be sent within `time`.
    pub fn room_within(&self, time: Duration) -> usize {
        let backlog = self.next_free.lock().duration_since(Instant::now());
        time.saturating_sub(backlog).div_duration_f32(self.interval) as usize
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::basics::UserId;
    use crate::work::Shares;

    fn user(number: u64) -> UserId {
        UserId((number + 1).try_into().unwrap())
    }

    /// Leaves 600 requests waiting.
    async fn flooded_by(members: u64) -> (Arc<RequestSpacing>, Shares) {
        let (spacing, shares) = (
            Arc::new(RequestSpacing::new(Pauses::REAL)),
            Shares::default(),
        );
        for request in 0..600 {
            let spacing = Arc::clone(&spacing);
            tokio::spawn(
                shares.run_as(user(request % members), async move { spacing.wait().await }),
            );
        }
        tokio::time::sleep(Duration::from_secs(1)).await;
        (spacing, shares)
    }

    #[tokio::test(start_paused = true)]
    async fn no_second_has_more_than_fifty_requests_even_after_a_rest() {
        let spacing = RequestSpacing::new(Pauses::REAL);
        tokio::time::sleep(Duration::from_mins(1)).await;
        let began = Instant::now();
        futures_util::future::join_all((0..51).map(|_| spacing.wait())).await;
        assert!(began.elapsed() > Duration::from_secs(1));
    }

    #[tokio::test(start_paused = true)]
    async fn a_member_waits_for_one_request_of_each_other_member() {
        let (spacing, shares) = flooded_by(5).await;
        let began = Instant::now();
        shares.run_as(user(5), spacing.wait()).await;
        assert!(began.elapsed() <= INTERVAL * 6, "{:?}", began.elapsed());
    }

    #[tokio::test(start_paused = true)]
    async fn background_work_finds_room_however_many_members_flood() {
        let (spacing, _) = flooded_by(200).await;
        assert!(spacing.room_within(Duration::from_millis(400)) >= 10);
        let began = Instant::now();
        spacing.wait().await;
        assert!(began.elapsed() <= INTERVAL * 7, "{:?}", began.elapsed());
    }
}
