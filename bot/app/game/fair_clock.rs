//! A clock runs only against someone who could have played.

use std::time::Duration;

use super::{Closure, Deadline, Game, Phase};
use crate::basics::Timestamp;

/// A board that is late by less than this does not restart the clock, since that would cost an edit.
const NOTICEABLY_LATE: Duration = Duration::from_mins(1);
/// The least time that is restored, and so the retry delay for a deadline whose server is failing.
const MIN_RESTORED_TIME: Duration = Duration::from_secs(5);

/// Whether the player to move could have played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    Reached,
    /// The board has not reached the player yet, and the bot is still retrying.
    Pending,
    /// The player had the turn's board, until Discord failed with this much time left.
    Interrupted(Duration),
    /// The player's channel has closed, so the board has only now appeared in another.
    Relocated,
    Unreachable,
}

impl Game {
    /// Handles a deadline that has passed. It is enforced only if the player could have moved.
    pub fn resolve_deadline(&mut self, reach: Reach, now: Timestamp) {
        let can_be_lost = self.phase.has_stakes();
        match reach {
            Reach::Interrupted(left) => self.restore_time(left, now),
            Reach::Pending | Reach::Relocated if can_be_lost => self.restart_late_clock(now),
            Reach::Unreachable if can_be_lost => self.stop(Closure::Unplayable, now),
            _ if self.clock_awaits_board() => self.restart_late_clock(now),
            _ => self.run_timers(now),
        }
    }

    /// The mover's remaining time, if their clock is running.
    pub fn time_left(&self, now: Timestamp) -> Option<Duration> {
        let deadline = self.deadline.filter(|_| self.has_running_clock())?;
        Some(deadline.at.since(now))
    }

    /// Puts a running clock back to `left`, unless it has more.
    pub fn restore_time(&mut self, left: Duration, now: Timestamp) {
        let at = now + left.max(MIN_RESTORED_TIME);
        if let Some(old) = self
            .deadline
            .filter(|old| old.at < at && self.has_running_clock())
        {
            let warning_at = old.warning_at.map(|due| due + at.since(old.at));
            self.deadline = Some(Deadline { at, warning_at });
        }
    }

    pub fn has_running_clock(&self) -> bool {
        self.round().is_some() && self.deadline.is_some() && !self.clock_awaits_board()
    }

    /// Gives the player to move the time of this turn again.
    pub fn restart_late_clock(&mut self, now: Timestamp) {
        if self.phase == Phase::AwaitingReady {
            self.deadline = None;
            // The players then count as unreached until the message has been sent again.
            self.move_version += 1;
        } else if self.is_rapid() && self.round().is_some() {
            self.await_board(now);
        } else if let (Some(deadline), Some(pace), Some(_)) =
            (self.deadline, self.terms.mode.pace(), self.round())
            && deadline.at + NOTICEABLY_LATE <= now + pace.time_to_move(self.terms.rules)
        {
            self.restart_clock(now);
        }
    }
}
