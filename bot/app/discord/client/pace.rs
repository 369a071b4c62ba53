//! Our own pace under Discord's global limit, and who gets the next moment of it.

use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::Semaphore;
use tokio::time::{Instant, sleep_until};

use crate::basics::Pauses;
use crate::work::{Queue, Share};

/// 43 a second, under Discord's global 50. Interaction routes are exempt.
const INTERVAL: Duration = Duration::from_millis(23);
/// All members together book no more moments than this, so background work always finds room.
const MOST_BOOKED_BY_MEMBERS: usize = 6;

pub struct Pace {
    interval: Duration,
    next_free: Mutex<Instant>,
    members: Semaphore,
}

impl Pace {
    pub fn new(pauses: Pauses) -> Self {
        Self {
            interval: pauses.of(INTERVAL),
            next_free: Mutex::new(Instant::now()),
            members: Semaphore::new(MOST_BOOKED_BY_MEMBERS),
        }
    }

    /// Books the next free moment, and waits for it. Members take turns.
    pub async fn wait(&self) {
        let _turn = match Share::take_place(Queue::Requests).await {
            Some(place) => Some((place, self.members.acquire().await)),
            None => None,
        };
        let moment = {
            let mut next_free = self.next_free.lock();
            let moment = Instant::now().max(*next_free);
            *next_free = moment + self.interval;
            moment
        };
        sleep_until(moment).await;
    }

    /// How many more requests could go within `time`.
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
    async fn flooded_by(members: u64) -> (Arc<Pace>, Shares) {
        let (pace, shares) = (Arc::new(Pace::new(Pauses::REAL)), Shares::default());
        for request in 0..600 {
            let pace = Arc::clone(&pace);
            tokio::spawn(shares.run_as(user(request % members), async move { pace.wait().await }));
        }
        tokio::time::sleep(Duration::from_secs(1)).await;
        (pace, shares)
    }

    #[tokio::test(start_paused = true)]
    async fn a_member_waits_for_one_request_of_each_other_member() {
        let (pace, shares) = flooded_by(5).await;
        let began = Instant::now();
        shares.run_as(user(5), pace.wait()).await;
        assert!(began.elapsed() <= INTERVAL * 6, "{:?}", began.elapsed());
    }

    #[tokio::test(start_paused = true)]
    async fn background_work_finds_room_however_many_members_flood() {
        let (pace, _) = flooded_by(200).await;
        assert!(pace.room_within(Duration::from_millis(400)) >= 10);
        let began = Instant::now();
        pace.wait().await;
        assert!(began.elapsed() <= INTERVAL * 7, "{:?}", began.elapsed());
    }
}
