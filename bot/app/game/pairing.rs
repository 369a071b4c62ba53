//! A tournament's game differs in two ways: it begins with `Ready`, and a tied match has a tiebreak.

use std::cmp::Ordering;

use foxgeese_engine::Side;

use super::{
    BySeat, Closure, Deadline, Ending, Game, NoticeKind, Phase, Refusal, Round, Seat,
    TournamentRefusal, captures_needed,
};
use crate::basics::{Moment, Timestamp, UserId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PairingResult {
    Won(Seat),
    Drawn,
    /// The time to tap `Ready` ran out. This says which players had not.
    NotReady(BySeat<bool>),
    /// The match was stopped with no result.
    None,
}

/// How a fox did in a finished round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FoxRecord {
    pub winner: Option<Side>,
    /// The geese captured. A win counts as all the captures that the fox needed.
    pub taken: usize,
    pub moves: usize,
}

impl FoxRecord {
    pub fn of(round: &Round) -> Option<Self> {
        let winner = round.end?.ending.winner();
        let start = round.history.start();
        let before_moves = round.history.positions().iter().take(round.plies());
        Some(Self {
            winner,
            taken: match winner {
                Some(Side::Fox) => captures_needed(start.rule_set(), start.geese().len()),
                _ => round.geese_taken(),
            },
            moves: before_moves.filter(|it| it.turn() == Side::Fox).count(),
        })
    }

    /// Orders the foxes of a tied match, in which the same side won both rounds. The greater did better.
    fn compare(self, other: Self) -> Ordering {
        self.taken.cmp(&other.taken).then(match self.winner {
            Some(Side::Geese) => self.moves.cmp(&other.moves),
            Some(Side::Fox) => other.moves.cmp(&self.moves),
            None => Ordering::Equal,
        })
    }
}

impl Game {
    /// Whether the time to get ready is to start once the board has been sent.
    pub(super) fn ready_timer_awaits_board(&self) -> bool {
        self.phase == Phase::AwaitingReady && self.deadline.is_none()
    }

    pub(super) fn start_ready_timer(&mut self, now: Timestamp) {
        self.deadline = self.terms.mode.pace().map(|pace| Deadline {
            at: now + pace.time_to_get_ready(),
            warning_at: None,
        });
    }

    pub(super) fn get_ready(&mut self, user: UserId, moment: Moment) -> Result<(), Refusal> {
        let seat = self.own_seat(user)?;
        if std::mem::replace(&mut self.seats[seat].ready, true) {
            return Err(TournamentRefusal::AlreadyReady.into());
        }
        if self.seats[seat.other()].ready {
            self.notify(seat.other(), NoticeKind::Accepted, moment.now);
            self.begin(moment);
        }
        Ok(())
    }

    /// Ends the match of a player who left the tournament. A round in play is resigned, so no loss is dodged.
    /// In an arena, a match that the player has not moved in is called off.
    pub fn give_up_pairing(&mut self, seat: Seat, now: Timestamp) {
        let round = self.round().filter(|_| !self.owes_first_move(seat));
        match round.map(|round| round.side_of(seat)) {
            Some(side) => self.forfeit(Ending::Resigned(side), now),
            None => self.stop(Closure::called_off_by(seat), now),
        }
    }

    /// Returns `None` while the game goes on.
    pub fn pairing_result(&self) -> Option<PairingResult> {
        let Phase::Over(closure) = self.phase else {
            return None;
        };
        Some(match closure {
            Closure::Expired => {
                PairingResult::NotReady(BySeat::from_fn(|seat| !self.seats[seat].ready))
            }
            _ if !self.rounds.iter().all(Round::is_scored) => PairingResult::None,
            Closure::PlayedOut | Closure::Forfeited => {
                let winner = self.match_winner().or_else(|| self.better_fox());
                winner.map_or(PairingResult::Drawn, PairingResult::Won)
            }
            _ => PairingResult::None,
        })
    }

    /// Who would win the match if `seat` resigned its last round; nobody, if it would be drawn.
    pub fn winner_after_loss(&self, seat: Seat) -> Option<Seat> {
        let by_rounds = self.wins_after_loss(seat).leader();
        let Some(round) = self.round().filter(|_| self.terms.has_match_tiebreak()) else {
            return by_rounds;
        };
        let mut resigned = self.clone();
        resigned.forfeit(Ending::Resigned(round.side_of(seat)), self.turn_began_at);
        by_rounds.or_else(|| resigned.better_fox())
    }

    fn better_fox(&self) -> Option<Seat> {
        let [first, second] = &self.rounds[..] else {
            return None;
        };
        match FoxRecord::of(first)?.compare(FoxRecord::of(second)?) {
            Ordering::Greater => Some(first.fox_seat),
            Ordering::Less => Some(second.fox_seat),
            Ordering::Equal => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use Ordering::*;

    use super::*;

    #[test]
    fn the_better_fox_took_more_and_then_held_out_longer_or_won_sooner() {
        let (lost, won, drew) = (Some(Side::Geese), Some(Side::Fox), None);
        for (winner, first, second, expected) in [
            (lost, (3, 10), (2, 40), Greater),
            (lost, (2, 41), (2, 40), Greater),
            (lost, (2, 40), (2, 40), Equal),
            (won, (5, 20), (5, 21), Greater),
            (won, (5, 20), (5, 20), Equal),
            (drew, (1, 30), (0, 60), Greater),
            (drew, (1, 30), (1, 60), Equal),
        ] {
            let [first, second] = [first, second].map(|(taken, moves)| FoxRecord {
                winner,
                taken,
                moves,
            });
            assert_eq!(first.compare(second), expected, "{first:?} {second:?}");
            assert_eq!(second.compare(first), expected.reverse());
        }
    }
}
