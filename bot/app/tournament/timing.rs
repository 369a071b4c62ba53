//! What falls due in a tournament as time passes.

use std::time::Duration;

use super::{Announcement, Cancellation, Invitation, Progress, Sequel, Tournament};
use crate::basics::{MessageId, Timestamp};
use crate::game::Pace;

/// After this long without a start time or a tap on `Start`, the card expires.
const LONGEST_WAIT: Duration = Duration::from_hours(14 * 24);
/// A tournament whose boards cannot be posted for this long is cancelled.
const LONGEST_FAILURE: Duration = Duration::from_hours(24);
/// This many mentions and a sentence fit in a message's 2,000 characters.
const PINGED_AT_ONCE: usize = 64;
/// How often a running tournament looks for boards that could not be posted.
const WATCH_EVERY: Duration = Duration::from_mins(1);

impl Tournament {
    /// When an open tournament starts, or expires.
    pub fn entries_close_at(&self) -> Timestamp {
        let expiry = self.created_at + LONGEST_WAIT;
        self.terms.starts_at.unwrap_or(expiry)
    }

    /// When `run_timers` next has something to do.
    pub fn next_timer_at(&self, now: Timestamp) -> Option<Timestamp> {
        match self.progress {
            Progress::Open => {
                let reminder = self.reminder_at().filter(|_| self.reminded.is_none());
                Some((self.invitation_at().or(reminder)).unwrap_or(self.entries_close_at()))
            }
            Progress::Running => self
                .next_pairing_at(now)
                .into_iter()
                .chain([now + WATCH_EVERY])
                .min(),
            Progress::Finished | Progress::Cancelled(_) => None,
        }
    }

    /// Runs the reminder and cancellation timers. Returns whether it is time to start, which needs ratings.
    pub fn run_timers(&mut self, now: Timestamp) -> bool {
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
            Progress::Open if self.is_missed(now) => Cancellation::Missed,
            Progress::Open if self.has_too_few() => Cancellation::TooFew,
            progress => return progress == Progress::Open,
        };
        _ = self.cancel(why);
        false
    }

    /// The next pending announcement.
    pub fn announcement(&self) -> Option<Announcement> {
        let next_part =
            |told: usize, all: usize| (told < all).then(|| told..all.min(told + PINGED_AT_ONCE));
        let owed = match self.progress {
            Progress::Open => match self.owed_invitation() {
                Some(role) => Some(Announcement::Invitation(role)),
                None => next_part(self.reminded?, self.entrants.len()).map(Announcement::Reminder),
            },
            Progress::Running => None,
            Progress::Finished => (!self.announced).then(|| Announcement::Result {
                removed: self.removed_count(),
            }),
            Progress::Cancelled(why) => {
                let to_entrants = next_part(self.told_of_cancellation, self.taking_part().count());
                let to_entrants = to_entrants.map(Announcement::Cancellation);
                let to_organiser =
                    (!self.announced).then_some(Announcement::CancellationToOrganiser);
                match why {
                    Cancellation::ByOrganiser | Cancellation::Expired | Cancellation::Missed => {
                        to_entrants
                    }
                    // The message to the one entrant pings the organiser too.
                    Cancellation::TooFew => to_entrants.or(to_organiser),
                    // The organiser comes first, since the channel may go on failing.
                    Cancellation::CannotPost => to_organiser.or(to_entrants),
                }
            }
        };
        owed.or(self.untold_stop().map(Announcement::SeriesStopped))
    }

    /// Records an announcement as sent. `post` is `None` if Discord refused it permanently.
    pub fn note_announced(&mut self, announcement: &Announcement, post: Option<MessageId>) {
        match announcement {
            Announcement::Invitation(_) => self.invitation = Invitation::Settled,
            // Whoever joins after the reminder has seen the time on the card.
            Announcement::Reminder(told) if told.len() < PINGED_AT_ONCE => {
                self.reminded = Some(self.terms.size);
            }
            Announcement::Reminder(told) => self.reminded = Some(told.end),
            Announcement::Result { removed } => {
                // An entrant may have been removed while the post was being sent.
                self.announced = *removed == self.removed_count();
                self.result_post = post;
            }
            Announcement::Cancellation(told) => {
                (self.announced, self.told_of_cancellation) = (true, told.end);
            }
            Announcement::CancellationToOrganiser => self.announced = true,
            Announcement::SeriesStopped(_) => self.set_sequel(Sequel::Stopped),
        }
    }

    /// When the reminder is due, or `None` if the tournament was created after that time.
    pub(super) fn reminder_at(&self) -> Option<Timestamp> {
        let notice = match self.terms.pace {
            Pace::Rapid | Pace::Live => Duration::from_mins(5),
            Pace::Relaxed => Duration::from_hours(1),
        };
        Some(self.terms.starts_at? - notice).filter(|&due| due > self.created_at)
    }
}
