//! What falls due in a tournament as time passes.

use std::time::Duration;

use super::{Announcement, Cancellation, Progress, Tournament};
use crate::basics::Timestamp;
use crate::game::Pace;

/// After this long without a start time or a tap on `Start`, the card expires.
const LONGEST_WAIT: Duration = Duration::from_hours(14 * 24);
/// A tournament whose boards cannot be posted for this long is cancelled.
const LONGEST_FAILURE: Duration = Duration::from_hours(24);
/// So many mentions fit a message's 2,000 characters, with a sentence.
const REMINDED_AT_ONCE: usize = 64;
/// How often a running tournament looks for boards that could not be posted.
const WATCH_EVERY: Duration = Duration::from_mins(1);

impl Tournament {
    /// When an open tournament starts, or expires.
    pub fn entries_close_at(&self) -> Timestamp {
        let expiry = self.created_at + LONGEST_WAIT;
        self.terms.starts_at.unwrap_or(expiry)
    }

    /// When `keep_time` next has something to do.
    pub fn next_time(&self, now: Timestamp) -> Option<Timestamp> {
        match self.progress {
            Progress::Open => {
                let reminder = self.reminder_at().filter(|_| self.reminded.is_none());
                Some(reminder.unwrap_or(self.entries_close_at()))
            }
            Progress::Running => Some(now + WATCH_EVERY),
            Progress::Finished | Progress::Cancelled(_) => None,
        }
    }

    /// Says whether it is time to start, which needs the ratings.
    pub fn keep_time(&mut self, now: Timestamp) -> bool {
        let has_failed = |since: Timestamp| since + LONGEST_FAILURE <= now;
        let why = match self.progress {
            Progress::Running if self.failing_since.is_some_and(has_failed) => {
                Cancellation::CannotPost
            }
            Progress::Open if now < self.entries_close_at() => {
                if self.reminder_at().is_some_and(|due| due <= now) {
                    self.reminded.get_or_insert(0);
                }
                return false;
            }
            Progress::Open if self.terms.starts_at.is_none() => Cancellation::Expired,
            Progress::Open if self.entrants.len() < 2 => Cancellation::TooFew,
            progress => return progress == Progress::Open,
        };
        _ = self.cancel(why);
        false
    }

    pub fn announcement(&self) -> Option<Announcement> {
        match (self.progress, self.reminded) {
            (Progress::Open, Some(told)) if told < self.entrants.len() => {
                let until = self.entrants.len().min(told + REMINDED_AT_ONCE);
                Some(Announcement::Reminder(told..until))
            }
            (Progress::Open | Progress::Running, _) => None,
            _ if self.announced => None,
            // Nobody is waiting for news of these.
            (Progress::Cancelled(Cancellation::Expired), _) => None,
            (Progress::Cancelled(Cancellation::ByOrganiser), _) if self.entrants.is_empty() => None,
            (Progress::Finished | Progress::Cancelled(_), _) => Some(Announcement::End),
        }
    }

    pub fn note_announced(&mut self, announcement: &Announcement) {
        match announcement {
            // Whoever joins after the reminder has seen the time on the card.
            Announcement::Reminder(told) if told.len() < REMINDED_AT_ONCE => {
                self.reminded = Some(self.terms.size);
            }
            Announcement::Reminder(told) => self.reminded = Some(told.end),
            Announcement::End => self.announced = true,
        }
    }

    /// There is none if the card itself is that recent.
    fn reminder_at(&self) -> Option<Timestamp> {
        let notice = match self.terms.pace {
            Pace::Rapid | Pace::Live => Duration::from_mins(5),
            Pace::Relaxed => Duration::from_hours(1),
        };
        Some(self.terms.starts_at? - notice).filter(|&due| due > self.created_at)
    }
}
