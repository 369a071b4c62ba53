//! Keeps one person who floods the bot from delaying the others.

use std::collections::HashMap;
use std::time::Duration;

use parking_lot::Mutex;

use crate::basics::{Timestamp, UserId};

/// Both far above human speed.
const BURST: u32 = 200;
const TIME_AN_ACTION: Duration = Duration::from_millis(100);

/// For each person, when their allowance will be full again.
#[derive(Default)]
pub struct Throttle(Mutex<HashMap<UserId, Timestamp>>);

impl Throttle {
    pub fn admit(&self, user: UserId, now: Timestamp) -> bool {
        let mut rested_at = self.0.lock();
        let rested_at = rested_at.entry(user).or_insert(now);
        let allowance = TIME_AN_ACTION * BURST;
        // Capped, so that a clock which is set back locks nobody out.
        let spent = rested_at.since(now).min(allowance);
        let admitted = spent + TIME_AN_ACTION <= allowance;
        *rested_at = now
            + if admitted {
                spent + TIME_AN_ACTION
            } else {
                spent
            };
        admitted
    }

    pub fn tidy(&self, now: Timestamp) {
        self.0.lock().retain(|_, rested_at| *rested_at > now);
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
                .filter(|_| throttle.admit(user, Timestamp(now)))
                .count()
        };
        assert_eq!(
            [
                admitted(0),
                admitted(1000),
                admitted(3000),
                admitted(99_000)
            ],
            [200, 10, 20, 200]
        );
        assert!(throttle.admit("2".parse().unwrap(), Timestamp(99_000)));

        throttle.tidy(Timestamp(200_000));
        assert!(throttle.0.lock().is_empty());
    }
}
