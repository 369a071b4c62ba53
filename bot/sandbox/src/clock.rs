//! The sandbox's time: the system's, plus whatever the page has skipped.

use std::time::{Duration, SystemTime};

use serde::{Deserialize, Serialize};
use time::{OffsetDateTime, Time};

const DAY: Duration = Duration::from_hours(24);

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(crate) struct Clock {
    pub skipped: Duration,
    /// What the clock said just after the latest skip.
    pub skipped_to: Option<SystemTime>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Skip {
    TenMinutes,
    Hour,
    Day,
    /// To the first moment of the next month, in UTC.
    Month,
}

impl Clock {
    pub fn now(self) -> SystemTime {
        SystemTime::now() + self.skipped
    }

    pub fn skip(&mut self, skip: Skip) {
        let now = self.now();
        let length = match skip {
            Skip::TenMinutes => Duration::from_mins(10),
            Skip::Hour => Duration::from_hours(1),
            Skip::Day => DAY,
            Skip::Month => rest_of_month(now.into()),
        };
        (self.skipped, self.skipped_to) = (self.skipped + length, Some(now + length));
    }
}

fn rest_of_month(now: OffsetDateTime) -> Duration {
    let days = now.month().length(now.year()) - now.day() + 1;
    DAY * days.into() - (now.time() - Time::MIDNIGHT).unsigned_abs()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_month_ends_at_utc_midnight() {
        const NEW_YEAR_2028: i64 = 1_830_297_600;
        let rest = |seconds| rest_of_month(OffsetDateTime::from_unix_timestamp(seconds).unwrap());
        assert_eq!(rest(NEW_YEAR_2028 - 1), Duration::from_secs(1));
        assert_eq!(rest(NEW_YEAR_2028), DAY * 31);
        assert_eq!(rest(NEW_YEAR_2028 + 31 * 86_400), DAY * 29);
    }
}
