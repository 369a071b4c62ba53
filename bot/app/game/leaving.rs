//! Ending a game before it is played out.

use std::time::Duration;

use super::{Action, Closure, Ending, Extent, Game, OfferKind, Phase, Refusal, Seat};
use crate::basics::{Moment, Timestamp, keys};

/// Where no deadline runs, a player waits this long for a move before they may end the game.
const LONGEST_WAIT: Duration = Duration::from_hours(7 * 24);

/// A way to end a game. None can be undone, so the bot asks first if the player may not mean it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WayToEnd {
    Resign,
    Draw,
    Abandon,
}

keys! { WayToEnd { Resign = "resign", Draw = "draw", Abandon = "abandon" } }

impl WayToEnd {
    pub fn of(action: &Action) -> Option<Self> {
        match action {
            Action::Resign(_) => Some(Self::Resign),
            Action::OfferDraw => Some(Self::Draw),
            Action::Abandon => Some(Self::Abandon),
            _ => None,
        }
    }

    /// Whether a command needs confirming. `is_guess` says that it named no game, and could mean another.
    pub fn needs_asking(self, game: &Game, seat: Seat, is_guess: bool) -> bool {
        let in_play = game.round().is_some();
        match self {
            // The command will be refused anyway.
            _ if game.phase == Phase::AwaitingReady || game.owes_first_move(seat) => false,
            // In a match that would go on, the player has yet to say how much they give up.
            Self::Resign => is_guess || in_play && game.survives_loss(seat),
            // An offer to a person ends nothing yet, and can be withdrawn.
            Self::Draw if game.terms.mode.is_versus() => {
                is_guess && game.offer_to(seat) == Some(OfferKind::Draw)
            }
            Self::Draw | Self::Abandon => is_guess && in_play,
        }
    }

    /// Picks the action for the current phase, so that cancelling a challenge cannot resign an accepted game.
    pub fn action(self, game: &Game, seat: Seat) -> Action {
        match (self, game.phase.is_waiting(), seat) {
            (Self::Resign, true, Seat::First) => Action::CancelChallenge,
            (Self::Resign, true, Seat::Second) => Action::DeclineChallenge,
            (Self::Resign, ..) => Action::Resign(Extent::Round),
            (Self::Draw, ..) if game.offer_to(seat) == Some(OfferKind::Draw) => {
                Action::Accept(OfferKind::Draw)
            }
            (Self::Draw, ..) => Action::OfferDraw,
            (Self::Abandon, ..) => Action::Abandon,
        }
    }
}

impl Game {
    pub(super) fn resign(
        &mut self,
        seat: Seat,
        extent: Extent,
        moment: Moment,
    ) -> Result<(), Refusal> {
        if self.phase.is_waiting() {
            self.leave_challenge(seat, moment.now);
            return Ok(());
        }
        let ending = Ending::Resigned(self.in_play()?.side_of(seat));
        match extent {
            Extent::Round => self.finish_round(ending, moment),
            Extent::Match => self.forfeit(ending, moment.now),
        }
        Ok(())
    }

    /// Calls a challenge off, except that a quick game's stays open for a player who is there.
    pub(super) fn leave_challenge(&mut self, seat: Seat, now: Timestamp) {
        match self.seat_to_get_ready() == Some(seat) {
            true => self.reopen_without(seat, now),
            false => self.stop(Closure::called_off_by(seat), now),
        }
    }

    /// Resigns the match, or takes a rematch offer off its last board.
    pub fn resign_or_withdraw(&mut self, seat: Seat, moment: Moment) -> Result<(), Refusal> {
        if self.is_open() {
            return self.resign(seat, Extent::Match, moment);
        }
        self.withdraw_rematch();
        Ok(())
    }

    pub fn withdraw_rematch(&mut self) {
        self.clear_offers();
        self.drop_outdated_notices();
    }

    /// Whether `seat` may end the game with no result, and how it would then close.
    pub fn check_abandon(&self, seat: Seat, now: Timestamp) -> Result<Closure, Refusal> {
        self.in_play()?;
        let waited_out = self.turn_began_at + LONGEST_WAIT;
        if !self.terms.mode.is_versus() {
            Ok(Closure::Abandoned)
        } else if self.bot_present || self.seat_to_move() == Some(seat) {
            Err(Refusal::CannotAbandon)
        } else if now < waited_out {
            Err(Refusal::OpponentMayReturn(waited_out))
        } else {
            Ok(Closure::OpponentLeft)
        }
    }

    pub(super) fn abandon(&mut self, seat: Seat, now: Timestamp) -> Result<(), Refusal> {
        self.stop(self.check_abandon(seat, now)?, now);
        Ok(())
    }
}
