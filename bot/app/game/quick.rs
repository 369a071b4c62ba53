//! A quick game's challenge. Whoever comes takes the second seat, and the game begins once both are there.

use std::time::Duration;

use super::{
    BySeat, Game, Mode, Notice, NoticeKind, Pace, Phase, Refusal, Seat, SeatState, SideChoice,
    Terms,
};
use crate::basics::{Moment, RulesChoice, Timestamp, UserId};
use crate::language::Language;

pub(super) const WAIT_FOR_OPPONENT: Duration = Duration::from_hours(1);
pub(super) const WAIT_FOR_READY: Duration = Duration::from_mins(2);
/// A player counts as still there for this long after a tap.
const STILL_THERE: Duration = Duration::from_mins(1);

impl Terms {
    /// A rated `rapid` pair of sprints.
    pub fn of_quick_game(language: Language) -> Self {
        Self {
            mode: Mode::Versus {
                pace: Pace::Rapid,
                rated: true,
            },
            rules: RulesChoice::Sprint,
            rounds: 2,
            side: SideChoice::Random,
            position: None,
            private: false,
            language,
            tournament: None,
            arena: false,
            quick: true,
        }
    }
}

impl Game {
    /// Whether this is a challenge that anybody may accept.
    pub fn awaits_opponent(&self) -> bool {
        self.phase == Phase::Challenge && self.seats[Seat::Second].user.is_none()
    }

    /// The player of a quick game who has to show that they are still there.
    pub fn seat_to_get_ready(&self) -> Option<Seat> {
        let is_paired =
            self.terms.quick && self.phase == Phase::Challenge && !self.awaits_opponent();
        Seat::BOTH
            .into_iter()
            .find(|&seat| is_paired && !self.seats[seat].ready)
    }

    pub(super) fn is_still_there(&self, seat: Seat, now: Timestamp) -> bool {
        (self.seats[seat].active_at).is_some_and(|at| now.since(at) <= STILL_THERE)
    }

    /// Seats a guest, or takes a player's `Ready`. The game begins if the other is still there.
    pub(super) fn join_quick_game(&mut self, user: UserId, moment: Moment) -> Result<(), Refusal> {
        let seat = match (self.seat_of(user), self.awaits_opponent()) {
            (Some(_), true) => return Err(Refusal::OwnChallenge),
            (None, false) => return Err(Refusal::AlreadyAccepted),
            (None, true) => Seat::Second,
            (Some(seat), false) if self.seats[seat].ready => return Ok(()),
            (Some(seat), false) => seat,
        };
        self.seats[seat].user = Some(user);
        let now = moment.now;
        let is_there = self.is_still_there(seat.other(), now);
        // They are told at once, since they may be looking at a game against the computer.
        let kind = if is_there {
            NoticeKind::Accepted
        } else {
            NoticeKind::Challenged
        };
        self.seats[seat.other()].notice = Some(Notice { kind, due: now });
        if is_there {
            self.begin(moment);
        } else {
            (self.seats[seat].ready, self.seats[seat.other()].ready) = (true, false);
            self.wait_again(now);
        }
        Ok(())
    }

    /// Drops the player who has not shown that they are there, and opens the challenge for the other.
    pub(super) fn reopen_without(&mut self, absent: Seat, now: Timestamp) {
        let host = SeatState {
            ready: false,
            ..self.seats[absent.other()].clone()
        };
        self.seats = BySeat([host, SeatState::default()]);
        self.wait_again(now);
    }

    fn wait_again(&mut self, now: Timestamp) {
        self.move_version += 1;
        self.turn_began_at = now;
        self.restart_clock(now);
    }
}
