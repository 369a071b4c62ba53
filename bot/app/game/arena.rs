//! An arena's match needs no `Ready`. Each player has a minute for a first move, and each round gives points.

use std::time::Duration;

use super::{BySeat, Closure, Ending, Game, NoticeKind, Pace, Phase, Round, Seat};
use crate::basics::Moment;

/// What a round is worth: all to its winner, or half to each after a draw.
const POINTS_A_ROUND: u32 = 2;
/// Until a player has moved, this stands in for their clock.
const FIRST_MOVE_TIME: Duration = Duration::from_mins(1);
const FIRST_MOVE_WARNING: Duration = Duration::from_secs(30);

/// All that an arena needs to know of one of its matches.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ArenaScore {
    pub points: BySeat<u32>,
    pub is_over: bool,
    /// The player who made no first move in time, or paused or left before it.
    pub absent: Option<Seat>,
    /// What each player's removal would give the other: the unfinished rounds, once they have moved.
    pub at_stake: BySeat<u32>,
}

impl Game {
    /// Calls the players of a new pairing. In an arena, its first round begins at once.
    pub fn call_players(&mut self, moment: Moment) {
        self.seats[Seat::First].active_at = None;
        self.seats[Seat::First].last_channel = None;
        if self.terms.arena {
            self.begin(moment);
        }
        for seat in Seat::BOTH {
            self.notify(seat, NoticeKind::Paired, moment.now);
            // Otherwise the first move would ping the opponent again, on a board that replaces theirs.
            self.seats[seat].active_at = self.terms.arena.then_some(moment.now);
        }
    }

    /// Whether this is a tournament's match whose first message still has to bring its players.
    pub fn is_newly_paired(&self) -> bool {
        let is_untouched = matches!(&self.rounds[..], [first] if first.plies() == 0);
        self.phase == Phase::AwaitingReady || self.terms.arena && self.is_open() && is_untouched
    }

    /// Until then the player cannot resign or draw, so they can give the other no points.
    pub fn owes_first_move(&self, seat: Seat) -> bool {
        self.terms.arena && self.moves_made_by(seat) == 0
    }

    pub(super) fn has_just_made_first_move(&self, seat: Seat) -> bool {
        self.terms.arena && self.moves_made_by(seat) == 1
    }

    fn moves_made_by(&self, seat: Seat) -> usize {
        let in_round = |round: &Round| {
            let before_moves = round.history.positions().iter().take(round.plies());
            let own = before_moves.filter(|it| it.turn() == round.side_of(seat));
            own.count()
        };
        self.rounds.iter().map(in_round).sum()
    }

    /// The time on a new `rapid` clock of `seat`, and how long before its end the warning comes.
    pub(super) fn allowance(&self, seat: Seat) -> (Duration, Duration) {
        let (pace, rules) = (Pace::Rapid, self.terms.rules);
        match self.owes_first_move(seat) {
            true => (FIRST_MOVE_TIME, FIRST_MOVE_WARNING),
            false => (pace.time_to_move(rules), pace.warning(rules)),
        }
    }

    /// Returns `None` outside an arena.
    pub fn arena_score(&self) -> Option<ArenaScore> {
        let last = self.rounds.last().filter(|_| self.terms.arena)?;
        let absent = match self.phase {
            Phase::Over(Closure::NeverStarted) => Some(last.seat_of(last.turn())),
            phase => (Seat::BOTH.into_iter())
                .find(|&seat| phase == Phase::Over(Closure::called_off_by(seat))),
        };
        let is_finished = |round: &&Round| round.end.is_some_and(|it| it.ending != Ending::Stopped);
        let finished = self.rounds.iter().filter(is_finished).count();
        let unfinished = usize::from(self.terms.rounds).saturating_sub(finished);
        // Whoever gives up the match gives up the round that was still to come.
        let unplayed = match self.phase {
            Phase::Over(Closure::Forfeited) => unfinished,
            _ => 0,
        };
        let counted = || {
            let all = self
                .rounds
                .iter()
                .chain(std::iter::repeat_n(last, unplayed));
            all.filter(|round| round.is_scored() && absent.is_none())
        };
        let points = |seat| {
            counted().map(move |round| match round.winner() {
                Some(winner) if winner == seat => POINTS_A_ROUND,
                Some(_) => 0,
                None => POINTS_A_ROUND / 2,
            })
        };
        Some(ArenaScore {
            points: BySeat::from_fn(|seat| points(seat).sum()),
            is_over: !self.is_open(),
            absent,
            at_stake: BySeat::from_fn(|seat| match self.owes_first_move(seat) {
                true => 0,
                false => unfinished as u32 * POINTS_A_ROUND,
            }),
        })
    }
}
