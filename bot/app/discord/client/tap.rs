//! This tells `Downtime` whether one interaction could be answered.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, SystemTime};

use parking_lot::Mutex;
use serenity::all::InteractionId;
use tokio::time::Instant;

use super::callback::Accepted;
use super::failure::{Failure, Sent};
use crate::basics::{Clock, Timestamp};
use crate::schedule::{Downtime, TapStep};

const DISCORD_EPOCH: Duration = Duration::from_secs(1_420_070_400);
/// This cap limits the harm of a clock that is ahead of Discord's.
const LONGEST_LAG: Duration = Duration::from_secs(30);
/// A refusal before this time is no outage, because a member can cause one by deleting the message.
const LATE: Duration = Duration::from_millis(2500);

/// A tap is a command or a click. Later deadlines wait until it has been answered or dropped.
pub struct TapReport {
    downtime: Arc<Mutex<Downtime>>,
    clock: Clock,
    made_at: Timestamp,
    late_at: Instant,
    is_open: AtomicBool,
}

impl TapReport {
    pub fn new(id: InteractionId, downtime: &Arc<Mutex<Downtime>>, clock: Clock) -> Self {
        let created =
            SystemTime::UNIX_EPOCH + DISCORD_EPOCH + Duration::from_millis(id.get() >> 22);
        let lag = created.elapsed().unwrap_or_default().min(LONGEST_LAG);
        let made_at = clock.now() - lag;
        downtime.lock().open_tap(made_at);
        Self {
            downtime: Arc::clone(downtime),
            clock,
            made_at,
            late_at: Instant::now() + LATE.saturating_sub(lag),
            is_open: AtomicBool::new(true),
        }
    }

    pub fn report(&self, step: TapStep, has_succeeded: bool) {
        let (now, mut downtime) = (self.clock.now(), self.downtime.lock());
        match has_succeeded {
            true => downtime.succeeded(step, now),
            false => downtime.failed(step, self.made_at, now),
        }
    }

    pub(super) fn report_callback<T>(&self, outcome: &Sent<Accepted<T>>) {
        // Once a callback has been refused, a later one is bound to come too late.
        if let Some(has_succeeded) = is_answering(outcome, Instant::now() >= self.late_at)
            && (has_succeeded || self.is_open.load(Relaxed))
        {
            self.report(TapStep::Answer, has_succeeded);
        }
        self.close();
    }

    fn close(&self) {
        if self.is_open.swap(false, Relaxed) {
            self.downtime.lock().close_tap(self.made_at);
        }
    }
}

impl Drop for TapReport {
    fn drop(&mut self) {
        self.close();
    }
}

/// Whether Discord accepts answers. A refusal that a member could have caused gives `None`.
fn is_answering<T>(outcome: &Sent<Accepted<T>>, is_late: bool) -> Option<bool> {
    match outcome {
        Ok(Accepted::First(_) | Accepted::Deferral) => Some(true),
        Ok(Accepted::Unknown) | Err(Failure::Transient(_) | Failure::Unheard(_)) => Some(false),
        Err(Failure::TokenExpired) if is_late => Some(false),
        Err(_) => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_late_reply_after_a_refused_deferral_is_no_outage() {
        for (first, is_outage) in [(Failure::MessageGone, false), (Failure::TokenExpired, true)] {
            let downtime = Arc::new(Mutex::new(Downtime::new(Timestamp(0))));
            let clock = Clock(Arc::new(SystemTime::now));
            let tap = TapReport::new(InteractionId::new(1), &downtime, clock);
            tap.report_callback::<()>(&Err(first));
            tap.report_callback::<()>(&Err(Failure::TokenExpired));
            assert_eq!(!downtime.lock().owed().is_empty(), is_outage);
        }
    }

    #[test]
    fn no_refusal_that_a_member_can_cause_is_an_outage() {
        let is_answering = |failure, is_late| is_answering::<()>(&Err(failure), is_late);
        assert_eq!(is_answering(Failure::TokenExpired, true), Some(false));
        assert_eq!(is_answering(Failure::TokenExpired, false), None);
        for refusal in [
            Failure::MessageGone,
            Failure::ChannelClosed,
            Failure::MissingPermission,
            Failure::RateLimited(Duration::from_secs(9)),
        ] {
            assert_eq!(is_answering(refusal, true), None);
        }
    }
}
