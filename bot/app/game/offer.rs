//! Offers that need the other player's consent: a draw, an undo or a rematch.

use super::{
    Ending, Game, Mode, NextGame, NoticeKind, PLIES_BETWEEN_DRAW_OFFERS, Phase, Refusal, Seat,
    Terms,
};
use crate::basics::{Moment, Timestamp, keys};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OfferKind {
    Draw,
    Undo,
    Rematch,
}

keys! { OfferKind { Draw = "draw", Undo = "undo", Rematch = "rematch" } }

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offer {
    pub kind: OfferKind,
    pub by: Seat,
    /// A declined offer stays until its maker's next move, so that the board can report the answer.
    pub declined: bool,
}

type Accepted = Result<Option<NextGame>, Refusal>;

impl Game {
    pub fn pending_offer(&self) -> Option<Offer> {
        self.offer.filter(|offer| !offer.declined)
    }

    /// The offer that `seat` has yet to answer.
    pub fn offer_to(&self, seat: Seat) -> Option<OfferKind> {
        self.pending_offer()
            .filter(|offer| offer.by != seat)
            .map(|offer| offer.kind)
    }

    /// The offer of `seat` that awaits an answer.
    pub fn offer_by(&self, seat: Seat) -> Option<OfferKind> {
        self.offer_to(seat.other())
    }

    fn check_none_pending(&self, seat: Seat) -> Result<(), Refusal> {
        self.pending_offer().map_or(Ok(()), |pending| {
            Err(Refusal::OfferPending {
                kind: pending.kind,
                yours: pending.by == seat,
            })
        })
    }

    pub(super) fn ask(
        &mut self,
        seat: Seat,
        kind: OfferKind,
        now: Timestamp,
    ) -> Result<(), Refusal> {
        self.check_none_pending(seat)?;
        if self.seats[seat].asked.contains(&kind) {
            return Err(Refusal::AlreadyAsked(kind));
        }
        self.seats[seat].asked.push(kind);
        self.offer = Some(Offer {
            kind,
            by: seat,
            declined: false,
        });
        self.notify(seat.other(), NoticeKind::Offer, now);
        Ok(())
    }

    pub(super) fn offer_draw(&mut self, seat: Seat, moment: Moment) -> Result<(), Refusal> {
        let plies = self.in_play()?.plies();
        if self.terms.mode == Mode::Hotseat || self.offer_to(seat) == Some(OfferKind::Draw) {
            self.finish_round(Ending::DrawAgreed, moment);
            return Ok(());
        }
        self.check_none_pending(seat)?;
        if let to_go @ 1.. = self.seats[seat].next_draw_offer.saturating_sub(plies) {
            return Err(Refusal::DrawOfferTooSoon(to_go));
        }
        self.ask(seat, OfferKind::Draw, moment.now)?;
        self.seats[seat].next_draw_offer = plies + PLIES_BETWEEN_DRAW_OFFERS;
        Ok(())
    }

    fn check_offer_stands(&self, seat: Seat, kind: OfferKind) -> Result<(), Refusal> {
        match self.pending_offer() {
            Some(offer) if offer.kind == kind && offer.by == seat => Err(Refusal::OwnOffer(kind)),
            Some(offer) if offer.kind == kind => Ok(()),
            _ => Err(Refusal::OfferGone),
        }
    }

    pub fn accept_offer(&mut self, seat: Seat, kind: OfferKind, moment: Moment) -> Accepted {
        self.check_offer_stands(seat, kind)?;
        match kind {
            OfferKind::Draw => self.finish_round(Ending::DrawAgreed, moment),
            OfferKind::Undo => self.take_back(seat.other(), moment.now)?,
            // No clock may start for a player who has left, so the offer goes back to them.
            OfferKind::Rematch
                if self.terms.quick && !self.is_still_there(seat.other(), moment.now) =>
            {
                self.clear_offers();
                self.ask(seat, kind, moment.now)?;
            }
            OfferKind::Rematch => {
                let opening = self.rounds.first().ok_or(Refusal::NotBegun)?;
                let side = opening.side_of(Seat::Second).into();
                self.clear_offers();
                return Ok(Some(NextGame {
                    terms: Terms { side, ..self.terms },
                    round: None,
                }));
            }
        }
        Ok(None)
    }

    pub fn decline_offer(
        &mut self,
        seat: Seat,
        kind: OfferKind,
        now: Timestamp,
    ) -> Result<(), Refusal> {
        self.check_offer_stands(seat, kind)?;
        self.turn_down(seat.other(), kind, now);
        Ok(())
    }

    fn turn_down(&mut self, by: Seat, kind: OfferKind, now: Timestamp) {
        self.offer = Some(Offer {
            kind,
            by,
            declined: true,
        });
        self.notify(by, NoticeKind::Declined, now);
    }

    /// The offer still counts as made, so that offering and withdrawing cannot be used to pester.
    pub(super) fn withdraw_offer(
        &mut self,
        seat: Seat,
        kind: OfferKind,
        now: Timestamp,
    ) -> Result<(), Refusal> {
        match self.pending_offer() {
            Some(offer) if offer.kind == kind && offer.by == seat => self.offer = None,
            Some(offer) if offer.kind == kind => {
                return Err(Refusal::OfferPending { kind, yours: false });
            }
            _ => return Err(Refusal::OfferGone),
        }
        // The notice of the offer may have replaced one of their turn.
        if self.seats[seat.other()].notice.is_some() && self.seat_to_move() == Some(seat.other()) {
            self.notify(seat.other(), NoticeKind::Turn, now);
        }
        self.drop_outdated_notices();
        Ok(())
    }

    /// A move declines the opponent's offer, and cancels the mover's own unless it is a draw offer.
    pub(super) fn expire_offers(&mut self, mover: Seat, now: Timestamp) {
        let offer = self.offer;
        self.clear_offers();
        match offer {
            Some(Offer {
                kind,
                by,
                declined: false,
            }) if by != mover => self.turn_down(by, kind, now),
            Some(Offer { by, .. }) if by != mover => self.offer = offer,
            Some(Offer {
                kind: OfferKind::Draw,
                declined: false,
                ..
            }) => self.offer = offer,
            _ => {}
        }
    }

    pub(super) fn clear_offers(&mut self) {
        self.offer = None;
        for seat in Seat::BOTH {
            self.seats[seat].asked.clear();
        }
    }

    /// Whether each player has made their one rematch offer, and neither was taken up.
    fn is_rematch_ruled_out(&self) -> bool {
        let has_asked = |seat: Seat| self.seats[seat].asked.contains(&OfferKind::Rematch);
        self.pending_offer().is_none() && Seat::BOTH.into_iter().all(has_asked)
    }

    /// Whether the same players can start over from this game's last board.
    pub fn can_play_again(&self) -> bool {
        let both_known = self.seats.0.iter().all(|occupant| occupant.user.is_some());
        let rematch_possible =
            both_known && self.next_game.is_none() && !self.is_rematch_ruled_out();
        matches!(self.phase, Phase::Over(_))
            && !self.rounds.is_empty()
            && self.terms.allows_undo_and_rematch()
            && (rematch_possible || !self.terms.mode.is_versus())
    }

    pub(super) fn play_again(&mut self, seat: Seat, moment: Moment) -> Accepted {
        if !self.can_play_again() {
            return Err(self
                .next_game
                .map_or(Refusal::NoRematch, Refusal::NextGameBegun));
        }
        if !self.terms.mode.is_versus() {
            return Ok(Some(NextGame {
                terms: self.terms,
                round: None,
            }));
        }
        if self.offer_to(seat) == Some(OfferKind::Rematch) {
            return self.accept_offer(seat, OfferKind::Rematch, moment);
        }
        self.ask(seat, OfferKind::Rematch, moment.now)
            .map(|()| None)
    }
}
