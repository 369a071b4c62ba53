//! A review's first page: the result, each side's accuracy, and the move to learn from.

use foxgeese_engine::Side;
use foxgeese_engine::coach::{LastStand, Reprieve, TurningPoint};

use super::Reviewed;
use crate::language::t;
use crate::view::Card;
use crate::view::coach::standing::SLIGHT_LEAD;
use crate::view::markup::{lines, sentences};
use crate::view::names::player;
use crate::view::sides::by_side;

impl Reviewed<'_> {
    pub(super) fn summary(&self) -> Card {
        let (language, details, round) = (self.language, &self.past.details, self.past.round());
        let accuracy = |side: Side| {
            let percent = by_side(side, self.review.fox_accuracy, self.review.geese_accuracy)?;
            let percent = format!("{percent:.0}");
            let player = player(language, details, round.seat_of(side));
            Some(t!(language, review_accuracy, side, player, percent))
        };
        let (course, finding) = match (self.review.turning_point, self.last_stand()) {
            (Some(turn), _) => (Some(self.swing(turn.ply)), self.deciding_move(turn)),
            (None, Some(stand)) => (Some(self.undecided()), self.holding_out(stand)),
            (None, None) => (None, self.undecided()),
        };
        let body = lines([Some(self.result()), course]);
        let card = self.card(t!(language, review_title), body).footer(finding);
        match lines(Side::ALL.map(accuracy)) {
            none if none.is_empty() => card,
            accuracies => card.field(t!(language, review_accuracy_title), accuracies),
        }
    }

    fn undecided(&self) -> String {
        let (language, round, verdicts) = (self.language, self.past.round(), &self.review.verdicts);
        let leader = Side::ALL.into_iter().find(|&side| {
            let sign = by_side(side, -1.0, 1.0);
            (verdicts.iter()).all(|verdict| sign * verdict.balance() >= SLIGHT_LEAD)
        });
        let finding = sentences([
            Some(t!(language, review_undecided)),
            leader.map(|side| t!(language, review_always_ahead, side)),
        ]);
        let standing = self.standing(round.plies());
        let is_broken_off = round.history.outcome().is_none();
        let end = is_broken_off.then(|| t!(language, review_at_the_end, standing));
        lines([Some(finding), end])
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

    fn holding_out(&self, LastStand { ply, reprieve }: LastStand) -> String {
        let language = self.language;
        let (side, number, played) = (self.mover(ply), ply + 1, self.played(ply));
        match reprieve {
            Reprieve::Proved {
                better,
                lost_in,
                survives,
            } => t!(
                language,
                review_held_out,
                side,
                number,
                played,
                lost_in,
                better,
                survives
            ),
            Reprieve::Estimated(better) => {
                t!(language, review_likely_held, side, number, better, played)
            }
            _ => t!(language, review_no_reprieve, side, number),
        }
    }
}
