//! Taking moves back, also the one that ended a round.

use foxgeese_engine::Move;

use super::{Counting, Ending, Game, Mode, NextGame, OfferKind, Refusal, Round, Seat, Terms};
use crate::basics::{Moment, Timestamp};

impl Game {
    pub(super) fn undo(&mut self, seat: Seat, moment: Moment) -> Result<Option<NextGame>, Refusal> {
        if let Some(index) = self.ending_to_undo() {
            return self.undo_ending(index, moment.now);
        }
        let round = self.in_play()?;
        if round.chain.is_some() && self.seat_to_move() == Some(seat) {
            return self.restart_chain(seat).map(|()| None);
        }
        match self.terms.mode {
            Mode::Hotseat => self.take_back(seat.other(), moment.now)?,
            Mode::Solo(_) => {
                self.take_back(seat, moment.now)?;
                self.in_play_mut()?.assisted = true;
            }
            Mode::Versus { .. } => {
                undo_point(round, seat)?;
                self.ask(seat, OfferKind::Undo, moment.now)?;
            }
        }
        Ok(None)
    }

    /// Returns to just before the latest move of `seat`.
    pub(super) fn take_back(&mut self, seat: Seat, now: Timestamp) -> Result<(), Refusal> {
        let round = self.in_play_mut()?;
        let plies = undo_point(round, seat)?;
        let undone = &round.history.positions()[plies..round.plies()];
        let movers: Vec<Seat> = undone.iter().map(|it| round.seat_of(it.turn())).collect();
        round.rewind_to(plies);
        for mover in movers {
            self.remove_increment(mover, now);
        }
        self.clear_offers();
        self.start_turn(now);
        Ok(())
    }

    /// The moves that an undo by `seat` takes back: its latest, and any reply.
    pub fn moves_to_undo(&self, seat: Seat) -> &[Move] {
        let undone = self.round().and_then(|round| {
            let plies = undo_point(round, seat).ok()?;
            round.history.moves().get(plies..)
        });
        undone.unwrap_or_default()
    }

    /// The index of the finished round whose ending a plain `undo` would take back.
    pub fn ending_to_undo(&self) -> Option<usize> {
        let index = match self.round() {
            Some(_) if self.terms.mode == Mode::Hotseat => self.round_index().checked_sub(1)?,
            _ => self.round_index(),
        };
        self.can_undo_ending(index).then_some(index)
    }

    /// A loss to the computer can be undone at any time; a hot-seat round's last move, until the
    /// next round has one.
    pub fn can_undo_ending(&self, index: usize) -> bool {
        let Some(round) = self.rounds.get(index).filter(|round| round.is_scored()) else {
            return false;
        };
        match self.terms.mode {
            Mode::Solo(_) => {
                round.winner() == Some(Seat::Second) && undo_point(round, Seat::First).is_ok()
            }
            Mode::Hotseat => {
                let is_untouched = |next: &Round| next.end.is_none() && next.plies() == 0;
                round
                    .end
                    .is_some_and(|end| matches!(end.ending, Ending::OnBoard(_)))
                    && self.rounds[index + 1..].iter().all(is_untouched)
            }
            Mode::Versus { .. } => false,
        }
    }

    /// A loss to the computer stays on record, and play goes on in a new game. A hot-seat result is removed.
    pub(super) fn undo_ending(
        &mut self,
        index: usize,
        now: Timestamp,
    ) -> Result<Option<NextGame>, Refusal> {
        if !self.can_undo_ending(index) {
            return Err(match self.round() {
                Some(_) if index < self.round_index() => Refusal::RoundOver,
                _ => Refusal::NothingToUndo,
            });
        }
        let ended = &mut self.rounds[index];
        if self.terms.mode != Mode::Hotseat {
            return Ok(Some(NextGame {
                terms: Terms {
                    rounds: 1,
                    side: ended.side_of(Seat::First).into(),
                    ..self.terms
                },
                round: Some(ended.branch_at(undo_point(ended, Seat::First)?, ended.fox_seat)),
            }));
        }
        // Play continues in a new round, since boards and reviews rely on a finished round never changing.
        let played_on = Round {
            assisted: ended.assisted,
            ..ended.branch_at(ended.plies().saturating_sub(1), ended.fox_seat)
        };
        if let Some(end) = &mut ended.end {
            end.counting = Counting::TakenBack;
        }
        self.rounds.truncate(index + 1);
        self.begin_round(played_on, now);
        Ok(None)
    }
}

fn undo_point(round: &Round, seat: Seat) -> Result<usize, Refusal> {
    round
        .before_last_move_of(round.side_of(seat))
        .ok_or(Refusal::NothingToUndo)
}
