//! What only a game against the computer has: its offer of a draw, and the level to play next.

use foxgeese_engine::Level;

use super::{Game, Mode, Seat, Terms};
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
        self.at_level(self.terms.mode.level()?.next()?, Seat::First)
    }

    /// Returns the terms for the same side one level lower, if the player has lost this game.
    pub fn previous_level(&self) -> Option<Terms> {
        let level = self.terms.mode.level()?;
        let lower = Level::ALL.into_iter().rfind(|&other| other < level)?;
        self.at_level(lower, Seat::Second)
    }

    fn at_level(&self, level: Level, if_won_by: Seat) -> Option<Terms> {
        let terms = Terms {
            mode: Mode::Solo(level),
            side: self.rounds.first()?.side_of(Seat::First).into(),
            ..self.terms
        };
        (self.match_winner() == Some(if_won_by)).then_some(terms)
    }

    /// Whether this is a plain game against the computer in which the player has yet to move.
    pub fn is_unplayed_solo(&self) -> bool {
        let is_plain = self.terms.mode.level().is_some() && self.terms.position.is_none();
        matches!(&self.rounds[..], [round] if is_plain && round.before_last_move_of(round.side_of(Seat::First)).is_none())
    }
}
