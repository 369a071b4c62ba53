//! A review's page for one move.

use foxgeese_engine::Move;
use foxgeese_engine::coach::Mistake;

use super::Reviewed;
use crate::language::t;
use crate::render::Scene;
use crate::view::markup::{lines, sentences};
use crate::view::{Message, Style};

/// What the computer thinks of a move that was played.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Judgement {
    ItsChoice,
    Playable,
    Mistake,
}

impl Reviewed<'_> {
    /// The position after `plies`, or the last if the round was shorter.
    pub fn step(&self, plies: usize) -> Message {
        let (language, round) = (self.language, self.past.round());
        let (number, moves) = (plies.min(round.plies()), round.plies());
        let last_ply = number.checked_sub(1);
        let now = t!(language, review_now, standing = self.standing(number));
        let is_over = number == moves && round.history.outcome().is_some();
        let changed = (self.changed_since(number).filter(|_| !is_over))
            .map(|number| t!(language, review_same_position, number));
        // A mistake's reason fills the footer.
        let (news, background) = match last_ply.and_then(|ply| self.review.mistake(ply)) {
            Some(mistake) => (self.why(mistake), Some(now)),
            None => (
                lines([last_ply.map(|ply| self.comment(ply)), Some(now)]),
                None,
            ),
        };
        let result = (number == moves).then(|| self.result());
        let advice = (self.advice(number)).map(|best| t!(language, review_advice, best));
        let body = lines([result, background, advice, changed]);
        let card = self.card(t!(language, review_step_title, number, moves), body);
        let scene = Scene {
            arrow: self.advice(number),
            ..self.scene(number)
        };
        let retry = self.retry_button(self.past.ply_to_retry(self.own_side, number));
        let (analyse, summary) = (self.analyse_button(number), self.summary_button());
        self.with_graph(card.footer(news), scene, number)
            .with_buttons(self.steps(number, true))
            .with_buttons([retry.style(Style::Green), analyse, summary])
    }

    fn advice(&self, plies: usize) -> Option<Move> {
        self.review.best.get(plies).copied().flatten()
    }

    fn comment(&self, ply: usize) -> String {
        let (language, side, played) = (self.language, self.mover(ply), self.played(ply));
        let comment = match self.same_mistake(ply) {
            Some(mistake) => Some(t!(language, review_same_mistake, number = mistake.ply + 1)),
            None => (self.advice(ply) == Some(played)).then(|| t!(language, review_its_choice)),
        };
        sentences([Some(t!(language, review_played, side, played)), comment])
    }

    /// The mistake at `ply`, or at another visit to its position.
    fn same_mistake(&self, ply: usize) -> Option<Mistake> {
        let is_like = |mistake: &Mistake| {
            self.is_same_move(ply, mistake.ply) && self.advice(ply) == Some(mistake.better)
        };
        (self.review.mistake(ply)).or(self.review.mistakes.iter().copied().find(is_like))
    }

    fn judgement(&self, ply: usize) -> Judgement {
        match self.same_mistake(ply) {
            Some(_) => Judgement::Mistake,
            None if self.advice(ply) == Some(self.played(ply)) => Judgement::ItsChoice,
            None => Judgement::Playable,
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
