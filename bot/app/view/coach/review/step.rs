//! A review's page for one move.

use foxgeese_engine::Move;

use super::{CLEAR_LEAD, Reviewed};
use crate::view::words::{by_side, lines};
use crate::view::{Card, board};

/// What the computer thinks of a move that was played.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Judgement {
    ItsChoice,
    Playable,
    /// Holds the better move, as `Hasty` does.
    Mistake(Move),
    /// It loses a lost round sooner.
    Hasty(Move),
}

impl Reviewed<'_> {
    pub(super) fn step(&self, plies: usize) -> Card {
        let (details, round) = (&self.past.details, self.past.round());
        let last_move = plies.checked_sub(1).map(|ply| {
            let piece = by_side(self.mover(ply), "fox", "goose");
            format!("Played: {piece} {}.{}", self.played(ply), self.comment(ply))
        });
        let is_last = plies == round.plies();
        let is_over = is_last && round.history.outcome().is_some();
        let advice = self
            .advice(plies)
            .map(|best| format!("The computer would now play {best}."));
        let news = lines([
            last_move,
            Some(format!("Now: {}", self.standing(plies))),
            advice,
            self.changed_since(plies).filter(|_| !is_over).map(|first| {
                let when = match first {
                    0 => "at the start".to_owned(),
                    _ => format!("after move {first}"),
                };
                format!("Same position as {when}, but a nearer draw changes the judgement.")
            }),
        ]);
        let title = match plies {
            0 => "🔎 The start".to_owned(),
            _ => format!("🔎 Move {plies} of {}", round.plies()),
        };
        let result = is_last.then(|| board::verdict(details, round, self.past.end.ending));
        self.card(&title, lines([result])).footer(news)
    }

    fn comment(&self, ply: usize) -> String {
        let turning_point = self.review.turning_point.filter(|turn| turn.ply == ply);
        match (self.judgement(ply), turning_point) {
            (_, Some(turn)) => {
                let how_sure = if turn.forced { "The" } else { "Probably the" };
                format!(" {how_sure} deciding move: {} looks better.", turn.better)
            }
            (Judgement::ItsChoice, _) => " That is the computer's choice too.".to_owned(),
            (Judgement::Mistake(best), _) => {
                format!(" That looks like a mistake; the computer prefers {best}.")
            }
            (Judgement::Hasty(best), _) => format!(" {best} looks likely to hold out longer."),
            (Judgement::Playable, _) => String::new(),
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

    /// The earlier page of the same position, if it judges that position or the move to it otherwise.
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
