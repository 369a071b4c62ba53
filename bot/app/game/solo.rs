//! What only a game against the computer has: its offer of a draw, and the next level.

use super::{Game, Mode, NextGame, Refusal, Seat, Terms};
use crate::basics::Moment;

/// The computer waits this many moves before it offers a draw again, even if moves are taken back.
const PLIES_BETWEEN_COMPUTER_OFFERS: usize = 60;

impl Game {
    /// Offers the player a draw in the round in play, unless the computer has lately done so.
    pub fn offer_draw_as_computer(&mut self, moment: Moment) {
        let Some(plies) = self.round().map(|round| round.plies()) else {
            return;
        };
        if self.pending_offer().is_none() && self.offer_draw(Seat::Second, moment).is_ok() {
            self.seats[Seat::Second].next_draw_offer = plies + PLIES_BETWEEN_COMPUTER_OFFERS;
        }
    }

    /// Returns the terms for the same side one level higher, if the player has won this game.
    pub fn next_level(&self) -> Option<Terms> {
        let terms = Terms {
            mode: Mode::Solo(self.terms.mode.level()?.next()?),
            side: self.rounds.first()?.side_of(Seat::First).into(),
            ..self.terms
        };
        (self.match_winner() == Some(Seat::First)).then_some(terms)
    }

    pub(super) fn play_next_level(&self) -> Result<NextGame, Refusal> {
        let terms = self.next_level().ok_or(Refusal::Outdated)?;
        Ok(NextGame { terms, round: None })
    }
}
