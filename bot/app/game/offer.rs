//! What needs the other player's consent: a draw, an undo, a rematch.

use strum::{Display, EnumString};

use super::{
    Ending, Game, Mode, Moment, NoticeKind, Phase, Refusal, Round, Seat, Sequel, Terms, Timestamp,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum OfferKind {
    Draw,
    Undo,
    Rematch,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offer {
    pub kind: OfferKind,
    pub by: Seat,
    /// A declined offer stays until the next move, so that the board can report the answer.
    pub declined: bool,
}

type Outcome = Result<Option<Sequel>, Refusal>;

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

    fn ask(&mut self, seat: Seat, kind: OfferKind, now: Timestamp) -> Result<(), Refusal> {
        if let Some(pending) = self.pending_offer() {
            return Err(Refusal::OfferPending {
                kind: pending.kind,
                yours: pending.by == seat,
            });
        }
        if self.seats[seat].asked.contains(&kind) {
            return Err(Refusal::AlreadyAsked(kind));
        }
        self.seats[seat].asked.push(kind);
        self.offer = Some(Offer {
            kind,
            by: seat,
            declined: false,
        });
        self.revision += 1;
        self.notify(seat.other(), NoticeKind::Offer, now);
        Ok(())
    }

    pub(super) fn offer_draw(&mut self, seat: Seat, moment: Moment) -> Result<(), Refusal> {
        self.in_play()?;
        if self.terms.mode == Mode::Hotseat || self.offer_to(seat) == Some(OfferKind::Draw) {
            self.finish_round(Ending::DrawAgreed, moment);
            return Ok(());
        }
        self.ask(seat, OfferKind::Draw, moment.now)
    }

    fn check_offer_stands(&self, seat: Seat, kind: OfferKind) -> Result<(), Refusal> {
        match self.pending_offer() {
            Some(offer) if offer.kind == kind && offer.by == seat => Err(Refusal::OwnOffer),
            Some(offer) if offer.kind == kind => Ok(()),
            _ => Err(Refusal::OfferGone),
        }
    }

    pub fn accept_offer(&mut self, seat: Seat, kind: OfferKind, moment: Moment) -> Outcome {
        self.check_offer_stands(seat, kind)?;
        match kind {
            OfferKind::Draw => self.finish_round(Ending::DrawAgreed, moment),
            OfferKind::Undo => self.take_back(seat.other(), moment.now)?,
            OfferKind::Rematch => {
                let opening = self.rounds.first().ok_or(Refusal::NotBegun)?;
                let side = opening.side_of(Seat::Second).into();
                self.clear_offers();
                self.revision += 1;
                return Ok(Some(Sequel {
                    terms: Terms { side, ..self.terms },
                    round: None,
                }));
            }
        }
        Ok(None)
    }

    pub fn decline_offer(&mut self, seat: Seat, kind: OfferKind) -> Result<(), Refusal> {
        self.check_offer_stands(seat, kind)?;
        self.offer = Some(Offer {
            kind,
            by: seat.other(),
            declined: true,
        });
        self.revision += 1;
        Ok(())
    }

    /// After a move by `mover`, only their own draw offer still means what it meant.
    pub(super) fn lapse_offers(&mut self, mover: Seat) {
        let standing = self.pending_offer();
        self.clear_offers();
        self.offer = standing.filter(|offer| offer.by == mover && offer.kind == OfferKind::Draw);
    }

    pub(super) fn clear_offers(&mut self) {
        self.offer = None;
        for seat in Seat::BOTH {
            self.seats[seat].asked.clear();
        }
    }

    pub(super) fn undo(&mut self, seat: Seat, moment: Moment) -> Outcome {
        if self.lost_to_computer(self.round_index()) {
            return self.undo_loss(seat, self.round_index()).map(Some);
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
    fn take_back(&mut self, seat: Seat, now: Timestamp) -> Result<(), Refusal> {
        let round = self.in_play_mut()?;
        round.rewind_to(undo_point(round, seat)?);
        self.clear_offers();
        self.hand_over(now);
        Ok(())
    }

    pub fn lost_to_computer(&self, index: usize) -> bool {
        let winner = self.rounds.get(index).and_then(Round::winner);
        self.terms.mode.level().is_some() && winner == Some(Seat::Second)
    }

    pub(super) fn undo_loss(&self, seat: Seat, index: usize) -> Result<Sequel, Refusal> {
        let lost = self
            .rounds
            .get(index)
            .filter(|_| self.lost_to_computer(index));
        let lost = lost.ok_or(Refusal::NothingToUndo)?;
        Ok(Sequel {
            terms: Terms {
                rounds: 1,
                side: lost.side_of(seat).into(),
                ..self.terms
            },
            round: Some(lost.branch_at(undo_point(lost, seat)?, lost.fox_seat)),
        })
    }

    /// Whether the same players can start over from this game's last board.
    pub fn can_play_again(&self) -> bool {
        let both_known = self.seats.0.iter().all(|occupant| occupant.user.is_some());
        let rematch_possible = both_known && self.sequel.is_none();
        matches!(self.phase, Phase::Over(_))
            && !self.rounds.is_empty()
            && (rematch_possible || !self.terms.mode.is_versus())
    }

    pub(super) fn play_again(&mut self, seat: Seat, moment: Moment) -> Outcome {
        if !self.can_play_again() {
            return Err(self.sequel.map_or(Refusal::NoRematch, Refusal::SequelBegun));
        }
        if !self.terms.mode.is_versus() {
            return Ok(Some(Sequel {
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

fn undo_point(round: &Round, seat: Seat) -> Result<usize, Refusal> {
    round
        .before_last_move_of(round.side_of(seat))
        .ok_or(Refusal::NothingToUndo)
}
