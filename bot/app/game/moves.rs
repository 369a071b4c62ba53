//! Moving pieces: a hop at a time by button, whole moves by command or by the computer.

use foxgeese_engine::{Direction, Level, Move, Point, Side, Vocabulary};

use super::{Ending, Game, Hopped, OfferKind, Picked, Refusal, Round, Seat};
use crate::basics::{Moment, UserId};

/// What the computer has to do next in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ComputerTask {
    Move(Level),
    AnswerDraw,
}

impl Game {
    pub fn computer_task(&self) -> Option<ComputerTask> {
        let level = self.terms.mode.level()?;
        if self.offer_to(Seat::Second) == Some(OfferKind::Draw) {
            return Some(ComputerTask::AnswerDraw);
        }
        (self.seat_to_move() == Some(Seat::Second)).then_some(ComputerTask::Move(level))
    }

    /// Returns the round in play, or a refusal if it is not the turn of `seat`.
    pub fn on_turn(&self, seat: Seat) -> Result<&Round, Refusal> {
        let round = self.in_play()?;
        if round.seat_of(round.turn()) == seat {
            Ok(round)
        } else if self.terms.mode.level().is_some() {
            Err(Refusal::ComputerThinking)
        } else {
            Err(Refusal::NotYourTurn(round.side_of(seat)))
        }
    }

    /// Only the player who picked a goose may deselect it, or the opponent could keep them from moving.
    pub fn check_back(&self, user: UserId) -> Result<(), Refusal> {
        match self.terms.mode.is_versus() && self.round().is_some() {
            true => self.on_turn(self.own_seat(user)?).map(drop),
            false => Ok(()),
        }
    }

    pub(super) fn check_pick(&self, seat: Seat, picked: Picked) -> Result<(), Refusal> {
        let applies = picked.applies_to(self.on_turn(seat)?);
        applies.then_some(()).ok_or(Refusal::Outdated)
    }

    /// Requests a redraw if `seat` is about to move a goose.
    pub(super) fn redraw_goose_buttons(&mut self, seat: Seat) {
        if self
            .on_turn(seat)
            .is_ok_and(|round| round.turn() == Side::Geese)
        {
            self.needs_redraw = true;
        }
    }

    pub(super) fn hop(
        &mut self,
        seat: Seat,
        from: Point,
        direction: Direction,
        moment: Moment,
    ) -> Result<(), Refusal> {
        match self
            .on_turn(seat)?
            .hop(from, direction)
            .ok_or(Refusal::Outdated)?
        {
            Hopped::WholeMove(whole) => return self.play(seat, whole, moment),
            Hopped::Chain(so_far) => self.in_play_mut()?.chain = Some(so_far),
        }
        self.move_version += 1;
        Ok(())
    }

    pub(super) fn play_typed(
        &mut self,
        seat: Seat,
        text: &str,
        words: &Vocabulary,
        moment: Moment,
    ) -> Result<(), Refusal> {
        let round = self.on_turn(seat)?;
        let read = round.history.read_move_with(words, text, round.chain);
        let chosen = read.map_err(|cause| match round.open_moves().first() {
            Some(&example) if words.asks_to_undo(text) => Refusal::TypedUndo { example },
            Some(&example) => Refusal::TypedMove { cause, example },
            None => cause.into(),
        })?;
        self.play(seat, chosen, moment)
    }

    pub(super) fn stop_chain(&mut self, seat: Seat, moment: Moment) -> Result<(), Refusal> {
        let chain = self.on_turn(seat)?.chain.ok_or(Refusal::Outdated)?;
        self.play(seat, chain, moment)
    }

    pub(super) fn restart_chain(&mut self, seat: Seat) -> Result<(), Refusal> {
        self.on_turn(seat)?.chain.ok_or(Refusal::Outdated)?;
        self.in_play_mut()?.chain = None;
        self.move_version += 1;
        Ok(())
    }

    pub(super) fn grant_hint(&mut self, seat: Seat) -> Result<(), Refusal> {
        self.in_play()?;
        if self.terms.mode.is_rated() {
            return Err(Refusal::NoHintsWhenRated);
        }
        self.on_turn(seat)?;
        self.mark_assisted();
        Ok(())
    }

    /// Marks the round in play as assisted, and returns whether that changed anything.
    pub fn mark_assisted(&mut self) -> bool {
        self.in_play_mut()
            .is_ok_and(|round| !std::mem::replace(&mut round.assisted, true))
    }

    pub fn play(&mut self, seat: Seat, chosen: Move, moment: Moment) -> Result<(), Refusal> {
        self.on_turn(seat)?;
        let round = self.in_play_mut()?;
        round.history.play(chosen)?;
        round.chain = None;
        let outcome = round.history.outcome();
        self.add_increment(seat, moment.now);
        self.expire_offers(seat, moment.now);
        match outcome {
            Some(outcome) => self.finish_round(Ending::OnBoard(outcome), moment),
            None => self.start_turn(moment.now),
        }
        Ok(())
    }
}
