//! A review's first page: the result, each side's accuracy, and the move to learn from.

use foxgeese_engine::Side;
use foxgeese_engine::coach::{LastStand, Reprieve, TurningPoint};

use super::{Reviewed, SLIGHT_LEAD};
use crate::view::words::{by_side, count, lines, player, side_emoji};
use crate::view::{Card, board};

impl Reviewed<'_> {
    pub(super) fn summary(&self) -> Card {
        let (details, round) = (&self.past.details, self.past.round());
        let accuracy = |side: Side| {
            let percent = by_side(side, self.review.fox_accuracy, self.review.geese_accuracy)?;
            let who = player(details, round.seat_of(side));
            Some(format!(
                "{} {who} ({side}): {percent:.0}%",
                side_emoji(side)
            ))
        };
        let (course, finding) = match (self.review.turning_point, self.last_stand()) {
            (Some(turn), _) => (Some(self.swing(turn)), self.deciding_move(turn)),
            (None, Some(stand)) => (Some(self.undecided()), self.holding_out(stand)),
            (None, None) => (None, self.undecided()),
        };
        let result = board::verdict(details, round, self.past.end.ending);
        let card = self
            .card("🔎 Review", lines([Some(result), course]))
            .footer(finding);
        match lines(Side::ALL.map(accuracy)) {
            none if none.is_empty() => card,
            accuracies => card.field("Accuracy, as the computer estimates it", accuracies),
        }
    }

    fn undecided(&self) -> String {
        let (round, verdicts) = (self.past.round(), &self.review.verdicts);
        let always = |lead: fn(f32) -> bool| verdicts.iter().all(|verdict| lead(verdict.balance()));
        let course = if always(|balance| balance >= SLIGHT_LEAD) {
            " By its estimate the geese stood better throughout."
        } else if always(|balance| balance <= -SLIGHT_LEAD) {
            " By its estimate the fox stood better throughout."
        } else {
            ""
        };
        let broken_off = round.history.outcome().is_none();
        lines([
            Some(format!(
                "The computer finds no single move that decided this round.{course}"
            )),
            broken_off.then(|| format!("At the end: {}", self.standing(round.plies()))),
        ])
    }

    fn deciding_move(&self, turn: TurningPoint) -> String {
        let (how_sure, seems) = if turn.forced {
            ("was", "was")
        } else {
            ("was probably", "looks")
        };
        format!(
            "The deciding move {how_sure} move {}, {} by the {}. {} {seems} better.",
            turn.ply + 1,
            self.played(turn.ply),
            self.mover(turn.ply),
            turn.better,
        )
    }

    fn swing(&self, turn: TurningPoint) -> String {
        let (before, after) = (self.standing(turn.ply), self.standing(turn.ply + 1));
        format!("Before move {}: {before}\nAfter it: {after}", turn.ply + 1)
    }

    fn holding_out(&self, LastStand { ply, reprieve }: LastStand) -> String {
        let (loser, number, played) = (self.mover(ply), ply + 1, self.played(ply));
        match reprieve {
            Reprieve::Proved {
                better,
                lost_in,
                survives,
            } => format!(
                "The {loser} could have held out longest at move {number}. {played} loses by force in {}; \
                 {better} lasts more than {survives}.",
                count(lost_in, "move", "moves"),
            ),
            Reprieve::Estimated(better) => format!(
                "The {loser} could probably have held out longest at move {number}, with {better} instead of {played}."
            ),
            _ => format!(
                "The computer finds no way for the {loser} to have held out much longer. \
                 Move {number} was the last choice before the end was in sight."
            ),
        }
    }
}
