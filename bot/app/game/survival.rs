//! How long the fox lasted against the hard computer, and whether that counts for the survival board.

use foxgeese_engine::{Level, Side};

use super::{Counting, Ending, Game, Mode, Round, Seat};
use crate::basics::{RulesChoice, keys};
use crate::records::{Finish, SurvivalScore};

/// A finished round as the fox against hard, in which the fox moved. A sprint is never one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Survival {
    pub survival_score: SurvivalScore,
    pub left_out: Option<LeftOut>,
}

/// Why a round does not count for the survival board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LeftOut {
    OtherRules,
    OtherStart,
    Assisted,
    NoResult,
}

keys! { LeftOut { OtherRules = "rules", OtherStart = "start", Assisted = "assisted", NoResult = "no_result" } }

impl Survival {
    pub fn counted(self) -> Option<SurvivalScore> {
        self.left_out.is_none().then_some(self.survival_score)
    }
}

impl Game {
    /// Whether the round in play will count for the survival board, as things stand.
    pub fn is_played_for_survival(&self) -> bool {
        self.round().is_some_and(|round| {
            self.is_fox_against_hard(round)
                && self.terms.rules == RulesChoice::CLASSIC
                && self.terms.position.is_none()
                && !round.assisted
        })
    }

    fn is_fox_against_hard(&self, round: &Round) -> bool {
        self.terms.mode == Mode::Solo(Level::Hard) && round.fox_seat == Seat::First
    }

    pub fn survival(&self, index: usize) -> Option<Survival> {
        let round = self.rounds.get(index)?;
        let end = round.end?;
        if !self.is_fox_against_hard(round) || self.terms.rules.is_sprint() {
            return None;
        }
        let finish = match (end.ending, end.ending.winner()) {
            (Ending::OnBoard(_), Some(Side::Fox)) => Finish::Won,
            (Ending::OnBoard(_), None) => Finish::DrawnByRules,
            _ => Finish::Lasted,
        };
        let before_each_move = round.history.positions().iter().take(round.plies());
        let moves = before_each_move
            .filter(|position| position.turn() == Side::Fox)
            .count() as u32;
        if moves == 0 {
            return None;
        }
        let left_out = match end.counting {
            _ if self.terms.rules != RulesChoice::CLASSIC => Some(LeftOut::OtherRules),
            Counting::Ranked => None,
            Counting::Assisted => Some(LeftOut::Assisted),
            counting if counting.is_scored() => Some(LeftOut::OtherStart),
            _ => Some(LeftOut::NoResult),
        };
        Some(Survival {
            survival_score: SurvivalScore { finish, moves },
            left_out,
        })
    }
}
