//! Time and randomness are passed in as values, so that tests control them.

use std::ops::{Add, Sub};
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use time::{Date, UtcDateTime};

const DAY_MILLIS: i64 = 24 * 60 * 60 * 1000;

/// Milliseconds since the Unix epoch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Timestamp(pub i64);

impl Timestamp {
    pub fn seconds(self) -> i64 {
        self.0.div_euclid(1000)
    }

    pub fn day(self) -> Day {
        Day(self.0.div_euclid(DAY_MILLIS))
    }

    pub fn date(self) -> UtcDateTime {
        UtcDateTime::from_unix_timestamp(self.seconds()).unwrap_or(UtcDateTime::MAX)
    }

    /// Returns the UTC month, as in `202612`.
    pub fn month(self) -> u32 {
        let date = self.date();
        date.year().unsigned_abs() * 100 + date.month() as u32
    }

    /// Returns zero if `earlier` is later, because clocks can be set back.
    pub fn since(self, earlier: Self) -> Duration {
        Duration::from_millis(self.0.saturating_sub(earlier.0).try_into().unwrap_or(0))
    }
}

/// Whole UTC days since the epoch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Day(pub i64);

impl Day {
    pub fn start(self) -> Timestamp {
        Timestamp(self.0.saturating_mul(DAY_MILLIS))
    }

    pub fn next(self) -> Self {
        Self(self.0.saturating_add(1))
    }
}

/// A UTC month, as in `202612`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Month(pub u32);

impl Month {
    pub fn of(time: Timestamp) -> Self {
        Self(time.month())
    }

    pub fn year(self) -> u32 {
        self.0 / 100
    }

    /// January is 1.
    pub fn number(self) -> u8 {
        (self.0 % 100) as u8
    }

    pub fn start(self) -> Timestamp {
        let first = (self.number().try_into())
            .and_then(|month| Date::from_calendar_date(self.year() as i32, month, 1));
        let first = first.unwrap_or(Date::MAX).midnight().as_utc();
        Timestamp(first.unix_timestamp() * 1000)
    }

    pub fn next(self) -> Self {
        Self::of(self.start() + Duration::from_hours(31 * 24))
    }

    pub fn previous(self) -> Self {
        Self::of(self.start() - Duration::from_millis(1))
    }
}

fn millis(duration: Duration) -> i64 {
    duration.as_millis().try_into().unwrap_or(i64::MAX)
}

impl From<SystemTime> for Timestamp {
    fn from(time: SystemTime) -> Self {
        let since_epoch = time.duration_since(SystemTime::UNIX_EPOCH);
        Self(since_epoch.map_or(0, millis))
    }
}

impl Add<Duration> for Timestamp {
    type Output = Self;

    fn add(self, duration: Duration) -> Self {
        Self(self.0.saturating_add(millis(duration)))
    }
}

impl Sub<Duration> for Timestamp {
    type Output = Self;

    fn sub(self, duration: Duration) -> Self {
        Self(self.0.saturating_sub(millis(duration)))
    }
}

/// The clock is a function, so that a test can hold it still.
#[derive(Clone)]
pub struct Clock(pub Arc<dyn Fn() -> SystemTime + Send + Sync>);

impl Clock {
    pub fn now(&self) -> Timestamp {
        self.0().into()
    }
}

/// A moment holds the time of a state change, and the seed for its random choices.
#[derive(Clone, Copy, Debug)]
pub struct Moment {
    pub now: Timestamp,
    pub seed: u64,
}

impl Moment {
    pub fn rng(self) -> ChaCha8Rng {
        ChaCha8Rng::seed_from_u64(self.seed)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn days_and_months_turn_at_utc_midnight() {
        let new_year = Timestamp(1_798_761_600_000);
        let just_before = new_year - Duration::from_millis(1);
        assert_eq!((just_before.month(), new_year.month()), (202612, 202701));
        let (december, january) = (Month::of(just_before), Month::of(new_year));
        assert_eq!((december.next(), january.previous()), (january, december));
        assert_eq!(
            (january.start(), january.next().next()),
            (new_year, Month(202703))
        );
        assert_eq!(just_before.day().next(), new_year.day());
        assert_eq!(
            (new_year + Duration::from_hours(23)).day().start(),
            new_year
        );
    }
}
