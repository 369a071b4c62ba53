//! A review's summary: the result, the deciding move, and each side's accuracy.

use foxgeese_engine::Side;
use foxgeese_engine::coach::TurningPoint;

use super::Reviewed;
use crate::coach::{Page, Topic};
use crate::language::t;
use crate::view::Message;
use crate::view::coach::standing::SLIGHT_LEAD;
use crate::view::markup::{lines, sentences};
use crate::view::names::player;
use crate::view::sides::by_side;

impl Reviewed<'_> {
    pub fn summary(&self) -> Message {
        let (language, details, round) = (self.language, &self.past.details, self.past.round());
        let accuracy = |side: Side| {
            let percent = by_side(side, self.review.fox_accuracy, self.review.geese_accuracy)?;
            let percent = format!("{percent:.0}");
            let player = player(language, details, round.seat_of(side));
            Some(t!(language, review_accuracy, side, player, percent))
        };
        let turn = self.review.turning_point;
        let course = turn.map_or_else(|| self.at_the_end(), |turn| Some(self.swing(turn.ply)));
        let finding = turn.map_or_else(|| self.undecided(), |turn| self.deciding_move(turn));
        let (news, finding) = match self.mistakes().is_empty() {
            true => (
                t!(language, review_no_mistake, side = self.side()),
                Some(finding),
            ),
            false => (finding, None),
        };
        let body = lines([Some(self.result()), finding, course]);
        let card = self.card(t!(language, review_title), body).footer(news);
        let card = match lines(Side::ALL.map(accuracy)) {
            none if none.is_empty() => card,
            accuracies => card.field(t!(language, review_accuracy_title), accuracies),
        };

        let last = round.plies();
        let (scene, here, marked) = match turn.and_then(|turn| self.review.mistake(turn.ply)) {
            Some(mistake) => (self.compared(mistake), mistake.ply, mistake.ply + 1),
            None => (self.scene(last), last, last),
        };
        let losses = (!self.review.losses.is_empty()).then_some(Page::Topic(Topic::Loss(0)));
        self.with_graph(card, scene, marked)
            .with_buttons(self.steps(here, false))
            .with_buttons([
                self.turn_to(t!(language, button_mistakes), self.first_mistake()),
                self.turn_to(t!(language, button_lost_geese), losses),
            ])
    }

    fn undecided(&self) -> String {
        let (language, verdicts) = (self.language, &self.review.verdicts);
        let leader = Side::ALL.into_iter().find(|&side| {
            let sign = by_side(side, -1.0, 1.0);
            (verdicts.iter()).all(|verdict| sign * verdict.balance() >= SLIGHT_LEAD)
        });
        sentences([
            Some(t!(language, review_undecided)),
            leader.map(|side| t!(language, review_always_ahead, side)),
        ])
    }

    /// How the round stood, if it was broken off.
    fn at_the_end(&self) -> Option<String> {
        let round = self.past.round();
        let standing = self.standing(round.plies());
        (round.history.outcome().is_none()).then(|| t!(self.language, review_at_the_end, standing))
    }

    fn deciding_move(&self, turn: TurningPoint) -> String {
        let (language, number, better) = (self.language, turn.ply + 1, turn.better);
        let (side, played) = (self.mover(turn.ply), self.played(turn.ply));
        match turn.forced {
            true => t!(language, review_decided, number, played, side, better),
            false => t!(
                language,
                review_likely_decided,
                number,
                played,
                side,
                better
            ),
        }
    }

    fn swing(&self, ply: usize) -> String {
        let (language, number) = (self.language, ply + 1);
        let (before, after) = (self.standing(ply), self.standing(number));
        t!(language, review_swing, number, before, after)
    }
}
