//! The deadlines to accept a challenge and to move. `Pace` defines their lengths.

use super::quick::{WAIT_FOR_OPPONENT, WAIT_FOR_READY};
use super::{Closure, Ending, Game, NoticeKind, Phase};
use crate::basics::{Moment, Timestamp};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deadline {
    pub at: Timestamp,
    /// When the warning is due, until it has been given.
    pub warning_at: Option<Timestamp>,
}

impl Game {
    pub(super) fn restart_clock(&mut self, now: Timestamp) {
        if self.is_rapid() && self.phase == Phase::Playing {
            self.stop_clock(now);
            return self.await_board(now);
        }
        self.deadline = self.terms.mode.pace().and_then(|pace| match self.phase {
            Phase::Challenge => Some(Deadline {
                at: now
                    + match (self.terms.quick, self.awaits_opponent()) {
                        (true, true) => WAIT_FOR_OPPONENT,
                        (true, false) => WAIT_FOR_READY,
                        (false, is_open) => pace.time_to_accept(is_open),
                    },
                warning_at: None,
            }),
            Phase::Playing if self.bot_present => {
                let at = now + pace.time_to_move(self.terms.rules);
                Some(Deadline {
                    at,
                    warning_at: Some(at - pace.warning(self.terms.rules)),
                })
            }
            Phase::AwaitingReady | Phase::Playing | Phase::Over(_) => None,
        });
    }

    /// Gives the warning or ends the game, if either is due.
    pub fn run_timers(&mut self, now: Timestamp) {
        let Some(deadline) = self.deadline else {
            return;
        };
        if deadline.at <= now {
            self.run_out(now);
        } else if deadline.warning_at.is_some_and(|due| due <= now) {
            self.deadline = Some(Deadline {
                warning_at: None,
                ..deadline
            });
            if let Some(seat) = self.seat_to_move() {
                self.notify(seat, NoticeKind::Warning, now);
                if let Some(clock) = &mut self.seats[seat].clock {
                    clock.warned = true;
                }
            }
        }
    }

    fn run_out(&mut self, now: Timestamp) {
        match self.round() {
            None => match self.seat_to_get_ready() {
                Some(absent) => self.reopen_without(absent, now),
                None => self.stop(Closure::Expired, now),
            },
            Some(round) if self.owes_first_move(round.seat_of(round.turn())) => {
                let absent = round.seat_of(round.turn());
                self.stop(Closure::NeverStarted, now);
                self.notify(absent, NoticeKind::Paused, now);
            }
            Some(round) if self.terms.is_pairing() => {
                // No player controls the millisecond, so it can seed the next round's dice.
                let seed = now.0.cast_unsigned();
                self.finish_round(Ending::TimedOut(round.turn()), Moment { now, seed });
            }
            Some(round) if self.rounds.len() == 1 && round.plies() < 2 => {
                self.stop(Closure::NeverStarted, now);
            }
            Some(round) => self.forfeit(Ending::TimedOut(round.turn()), now),
        }
    }
}
