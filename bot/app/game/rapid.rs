//! The two clocks of a `rapid` round.
//!
//! While a clock runs, the game's deadline is when it runs out. Neither runs until the turn's board has been
//! sent; until then, the deadline is when to check why it has not been.

use std::time::Duration;

use super::{Deadline, Game, Pace, Seat};
use crate::basics::Timestamp;

/// What a player gains with each move.
pub const RAPID_INCREMENT: Duration = Duration::from_secs(5);
const TIME_TO_SEND: Duration = Duration::from_mins(10);
/// An undo leaves a clock this much, or the opponent could time their consent to win on time.
const LEFT_AFTER_UNDO: Duration = Duration::from_secs(3);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlayerClock {
    /// The time left. While the clock runs, this keeps the value that it started with.
    pub left: Duration,
    pub runs: bool,
    /// A round has one warning for each player, or every turn would have one near the end.
    pub warned: bool,
    /// The length and end of the latest turn are kept, since an outage may be found only afterwards.
    pub spent: Duration,
    pub spent_until: Timestamp,
}

impl Game {
    pub fn is_rapid(&self) -> bool {
        self.terms.mode.pace() == Some(Pace::Rapid)
    }

    /// When a challenge expires, or the player to move is out of time.
    pub fn time_runs_out(&self) -> Option<Timestamp> {
        let at = self.deadline?.at;
        Some(match self.movers_clock() {
            Some(clock) if !clock.runs => at - TIME_TO_SEND + clock.left,
            _ => at,
        })
    }

    /// Whether a clock is to start once the board has been sent.
    pub fn clock_awaits_board(&self) -> bool {
        let stands = self.movers_clock().is_some_and(|clock| !clock.runs);
        self.deadline.is_some() && stands || self.ready_timer_awaits_board()
    }

    /// Starts the mover's clock, if `sent` is still the current display version.
    pub fn start_clock(&mut self, sent: u32, now: Timestamp) {
        if self.ready_timer_awaits_board() {
            return self.start_ready_timer(now);
        }
        let Some(seat) = self.seat_to_move() else {
            return;
        };
        let (_, warning) = self.allowance(seat);
        let Some(clock) = &mut self.seats[seat].clock else {
            return;
        };
        if clock.runs || sent != self.display_version {
            return;
        }
        clock.runs = true;
        let at = now + clock.left;
        let warning_at = (!clock.warned).then(|| at - warning);
        self.deadline = Some(Deadline { at, warning_at });
    }

    /// Refunds what either clock lost in this span. The span must follow any that was refunded before.
    pub fn refund_time(&mut self, from: Timestamp, until: Timestamp) {
        for seat in Seat::BOTH {
            let is_to_move = self.seat_to_move() == Some(seat);
            let Some(clock) = &mut self.seats[seat].clock else {
                continue;
            };
            let began = self.deadline.map(|deadline| deadline.at - clock.left);
            let last_turn_began = clock.spent_until - clock.spent;
            let mut gain = (until.min(clock.spent_until)).since(from.max(last_turn_began));
            clock.left += gain;
            if let (Some(deadline), Some(began), true) = (&mut self.deadline, began, is_to_move) {
                gain = match clock.runs {
                    true => gain + until.since(from.max(began)),
                    false => until.since(from),
                };
                deadline.at = deadline.at + gain;
                deadline.warning_at = deadline.warning_at.map(|due| due + gain);
            }
        }
    }

    /// Gives both players their time for a round.
    pub(super) fn reset_clocks(&mut self, now: Timestamp) {
        for seat in Seat::BOTH {
            self.reset_clock(seat, now);
        }
    }

    fn reset_clock(&mut self, seat: Seat, now: Timestamp) {
        let (left, _) = self.allowance(seat);
        self.seats[seat].clock = self.is_rapid().then_some(PlayerClock {
            left,
            runs: false,
            warned: false,
            spent: Duration::ZERO,
            spent_until: now,
        });
    }

    /// Stops the running clock, and deducts the time used.
    pub(super) fn stop_clock(&mut self, now: Timestamp) {
        let mut clocks = self.seats.0.iter_mut().flat_map(|seat| &mut seat.clock);
        if let (Some(clock), Some(deadline)) = (clocks.find(|clock| clock.runs), self.deadline) {
            let left = deadline.at.since(now).min(clock.left);
            *clock = PlayerClock {
                left,
                runs: false,
                spent: clock.left - left,
                spent_until: now.min(deadline.at),
                ..*clock
            };
        }
    }

    pub(super) fn add_increment(&mut self, seat: Seat, now: Timestamp) {
        self.stop_clock(now);
        if self.has_just_made_first_move(seat) {
            self.reset_clock(seat, now);
        } else if let Some(clock) = &mut self.seats[seat].clock {
            clock.left += RAPID_INCREMENT;
        }
    }

    pub(super) fn remove_increment(&mut self, seat: Seat, now: Timestamp) {
        self.stop_clock(now);
        if let Some(clock) = &mut self.seats[seat].clock {
            let least = clock.left.min(LEFT_AFTER_UNDO);
            clock.left = clock.left.saturating_sub(RAPID_INCREMENT).max(least);
        }
    }

    /// Stops the mover's clock until a board is sent. It keeps the time that it had at the start of the turn.
    pub(super) fn await_board(&mut self, now: Timestamp) {
        for clock in self.seats.0.iter_mut().flat_map(|seat| &mut seat.clock) {
            clock.runs = false;
        }
        self.deadline = self.bot_present.then_some(Deadline {
            at: now + TIME_TO_SEND,
            warning_at: None,
        });
    }

    fn movers_clock(&self) -> Option<PlayerClock> {
        self.seats[self.seat_to_move()?].clock
    }
}
