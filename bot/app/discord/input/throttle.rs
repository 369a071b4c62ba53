//! Rate limits for each user, so that one who floods the bot does not delay the others.

use std::collections::HashMap;
use std::time::Duration;

use parking_lot::Mutex;

use crate::basics::{Timestamp, UserId};

/// The kinds of request that are limited separately. Each limit is far above what a person needs.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Limit {
    Actions,
    Suggestions,
    /// Editing an unchanged board or card, to learn whether it is still there.
    Redraws,
    /// Creating or joining a tournament, whose messages are then sent in the background.
    Tournaments,
}

impl Limit {
    /// Returns the burst size, and the time that it takes to regain one use.
    fn rate(self) -> (u32, Duration) {
        match self {
            Self::Actions | Self::Suggestions => (200, Duration::from_millis(100)),
            Self::Redraws => (5, Duration::from_secs(15)),
            Self::Tournaments => (20, Duration::from_secs(15)),
        }
    }
}

/// A token bucket for each user and limit, stored as the time at which it will be full again.
#[derive(Default)]
pub struct Throttle(Mutex<HashMap<(UserId, Limit), Timestamp>>);

impl Throttle {
    pub fn admit(&self, user: UserId, limit: Limit, now: Timestamp) -> bool {
        let mut allowances = self.0.lock();
        let full_at = allowances.entry((user, limit)).or_insert(now);
        let (burst, cost) = limit.rate();
        // The cap keeps a clock that is set back from locking anybody out.
        let spent = full_at.since(now).min(cost * burst);
        let admitted = spent + cost <= cost * burst;
        *full_at = now + spent + cost * u32::from(admitted);
        admitted
    }

    pub fn tidy(&self, now: Timestamp) {
        self.0.lock().retain(|_, full_at| *full_at > now);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn admits_a_burst_of_200_and_then_ten_a_second() {
        let (throttle, user) = (Throttle::default(), "1".parse().unwrap());
        let admitted = |now| {
            (0..1000)
                .filter(|_| throttle.admit(user, Limit::Actions, Timestamp(now)))
                .count()
        };
        assert_eq!([0, 1000, 3000, 99_000].map(admitted), [200, 10, 20, 200]);
        assert!(throttle.admit(user, Limit::Redraws, Timestamp(99_000)));
        assert!(throttle.admit("2".parse().unwrap(), Limit::Actions, Timestamp(99_000)));

        throttle.tidy(Timestamp(200_000));
        assert!(throttle.0.lock().is_empty());
    }

    #[test]
    fn a_clock_that_is_set_back_locks_nobody_out() {
        let (throttle, user) = (Throttle::default(), "1".parse().unwrap());
        let admit = |now| throttle.admit(user, Limit::Actions, Timestamp(now));
        admit(3_600_000);
        admit(0);
        assert!(admit(100));
    }
}
