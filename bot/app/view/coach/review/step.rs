//! A review's page for one move.

use foxgeese_engine::Move;

use super::Reviewed;
use crate::language::t;
use crate::view::Card;
use crate::view::coach::standing::CLEAR_LEAD;
use crate::view::markup::{lines, sentences};
use crate::view::sides::by_side;

/// What the computer thinks of a move that was played.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Judgement {
    ItsChoice,
    Playable,
    /// The field is the better move, here and in `Hasty`.
    Mistake(Move),
    /// The move loses an already lost round sooner.
    Hasty(Move),
}

impl Reviewed<'_> {
    pub(super) fn step(&self, plies: usize) -> Card {
        let (language, round) = (self.language, self.past.round());
        let title = t!(
            language,
            review_step_title,
            number = plies,
            moves = round.plies()
        );
        let last_move = plies.checked_sub(1).map(|ply| {
            let (side, played) = (self.mover(ply), self.played(ply));
            let played = t!(language, review_played, side, played);
            sentences([Some(played), self.comment(ply)])
        });
        let is_last = plies == round.plies();
        let is_over = is_last && round.history.outcome().is_some();
        let changed_since = self.changed_since(plies).filter(|_| !is_over);
        let news = lines([
            last_move,
            Some(t!(language, review_now, standing = self.standing(plies))),
            changed_since.map(|number| t!(language, review_same_position, number)),
        ]);
        let result = is_last.then(|| self.result());
        let advice = (self.advice(plies)).map(|best| t!(language, review_advice, best));
        self.card(title, lines([result, advice])).footer(news)
    }

    /// The first page after this one that finds fault with its move.
    pub(super) fn next_mistake(&self, plies: usize) -> Option<usize> {
        let deciding = self.review.turning_point.map(|turn| turn.ply);
        let is_faulted = |&ply: &usize| match self.judgement(ply) {
            Judgement::Mistake(_) | Judgement::Hasty(_) => true,
            Judgement::ItsChoice | Judgement::Playable => deciding == Some(ply),
        };
        let ply = (plies..self.past.round().plies()).find(is_faulted)?;
        Some(ply + 1)
    }

    fn comment(&self, ply: usize) -> Option<String> {
        let language = self.language;
        if let Some(turn) = self.review.turning_point.filter(|turn| turn.ply == ply) {
            let (forced, better) = (turn.forced, turn.better);
            return Some(t!(language, review_decides, forced, better));
        }
        match self.judgement(ply) {
            Judgement::ItsChoice => Some(t!(language, review_its_choice)),
            Judgement::Mistake(best) => Some(t!(language, review_mistake, best)),
            Judgement::Hasty(best) => Some(t!(language, review_hasty, best)),
            Judgement::Playable => None,
        }
    }

    fn judgement(&self, ply: usize) -> Judgement {
        let Some(best) = self.advice(ply).filter(|&best| best != self.played(ply)) else {
            return Judgement::ItsChoice;
        };
        let swing = self.review.verdicts[ply].balance() - self.review.verdicts[ply + 1].balance();
        let is_like =
            |other: usize| self.is_same_move(ply, other) && self.advice(other) == Some(best);
        let is_deciding = self
            .review
            .turning_point
            .is_some_and(|turn| is_like(turn.ply));
        if is_deciding || by_side(self.mover(ply), -swing, swing) >= CLEAR_LEAD {
            Judgement::Mistake(best)
        } else if self.last_stand().is_some_and(|stand| is_like(stand.ply)) {
            Judgement::Hasty(best)
        } else {
            Judgement::Playable
        }
    }

    fn is_same_move(&self, ply: usize, other: usize) -> bool {
        let first_visits = &self.review.first_visits;
        first_visits[ply] == first_visits[other] && self.played(ply) == self.played(other)
    }

    /// Finds an earlier page with the same position, if it judges the position or the move to it differently.
    fn changed_since(&self, plies: usize) -> Option<usize> {
        let ply = plies.checked_sub(1)?;
        let first = self.review.first_visits[plies];
        let advice_differs = self
            .advice(plies)
            .is_some_and(|best| Some(best) != self.advice(first));
        if advice_differs || self.standing(plies) != self.standing(first) {
            return Some(first);
        }
        let earlier = (0..ply).find(|&earlier| self.is_same_move(ply, earlier))?;
        (self.judgement(earlier) != self.judgement(ply)).then_some(earlier + 1)
    }
}
