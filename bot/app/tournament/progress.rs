//! Running a tournament: recording results, and making the pairings that follow from them.

use std::cmp::Ordering;

use super::{
    Cancellation, EntrantStatus, Format, MatchOutcome, Pairing, Progress, Seed, Tournament,
};
use super::{knockout, league, swiss};
use crate::basics::{GameId, UserId};
use crate::game::{PairingResult, Seat, TournamentRefusal as Refusal};

/// What became of a pairing whose game was ended or voided.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Replay {
    PlayedAgain,
    /// One of its players is no longer in the tournament, so the other wins it.
    Forfeited,
    /// Neither player is still in the tournament.
    ForfeitedByBoth,
    /// The result stands, since later pairings or the final standings depend on it.
    Stands,
    /// An arena plays no match again, and counts the rounds that stand.
    NeverInArena,
}

impl Tournament {
    /// Seeds the entrants by `compare`, and equal ones in the order of joining.
    pub fn start(&mut self, compare: impl Fn(UserId, UserId) -> Ordering) -> Result<(), Refusal> {
        self.check_current()?;
        if self.progress == Progress::Running {
            return Err(Refusal::Started);
        }
        if self.has_too_few() {
            return Err(Refusal::TooFew);
        }
        self.entrants.sort_by(|one, other| {
            let users = one.user.zip(other.user);
            users.map_or(Ordering::Equal, |(one, other)| compare(one, other))
        });
        self.progress = Progress::Running;
        self.stages = self.terms.format.stages(self.entrants.len());
        self.advance();
        Ok(())
    }

    /// An arena with a start time begins on time, and waits for its players.
    pub(super) fn has_too_few(&self) -> bool {
        self.entrants.len() < 2 && !(self.is_arena() && self.terms.starts_at.is_some())
    }

    pub fn cancel(&mut self, why: Cancellation) -> Result<(), Refusal> {
        self.check_current()?;
        self.progress = Progress::Cancelled(why);
        self.pairings.retain(|pairing| !pairing.is_open());
        Ok(())
    }

    /// Records the result of a pairing's game. A game with no result is played again, if it can be.
    pub fn record(&mut self, game: GameId, result: PairingResult) -> Option<Replay> {
        let index = self.pairings.iter().position(|it| it.game == Some(game))?;
        let pairing = &mut self.pairings[index];
        match result {
            PairingResult::Won(seat) => {
                pairing.outcome = Some(MatchOutcome::Won(pairing.seed_in(seat)))
            }
            PairingResult::Drawn => pairing.outcome = Some(MatchOutcome::Drawn),
            PairingResult::NotReady(absent) => {
                for seat in Seat::BOTH.into_iter().filter(|&seat| absent[seat]) {
                    self.entrants[pairing.seed_in(seat)].status = EntrantStatus::Withdrawn;
                }
            }
            PairingResult::None => return Some(self.replay(index)),
        }
        self.advance();
        None
    }

    fn replay(&mut self, index: usize) -> Replay {
        let pairing = self.pairings[index];
        let is_built_on = match self.terms.format {
            Format::Arena => return Replay::NeverInArena,
            Format::Knockout => knockout::next_pairing(self, &pairing).is_some(),
            Format::League => false,
            Format::Swiss => pairing.stage + 1 < self.stages_begun(),
        };
        if is_built_on || !self.is_current() {
            return Replay::Stands;
        }
        match self.terms.format {
            // The players may be busy, so the pairing is scheduled again like any other.
            Format::League => _ = self.pairings.remove(index),
            Format::Arena | Format::Knockout | Format::Swiss => {
                self.pairings[index] =
                    Pairing::between(pairing.stage, pairing.slot, pairing.higher, pairing.lower);
            }
        }
        self.advance();
        let present = pairing.seeds().filter(|&it| self.entrants[it].is_active());
        match present.count() {
            0 => Replay::ForfeitedByBoth,
            1 => Replay::Forfeited,
            _ => Replay::PlayedAgain,
        }
    }

    /// Makes every pairing that can be made, and ends the tournament if none is left to play.
    pub(super) fn advance(&mut self) {
        if self.progress != Progress::Running {
            return;
        }
        let pairings = match self.terms.format {
            // Its pairings depend on the time, so `run_arena` makes them.
            Format::Arena => return,
            Format::Knockout => knockout::pairings,
            Format::League => league::pairings,
            Format::Swiss => swiss::pairings,
        };
        loop {
            self.settle_unplayable();
            let new = pairings(self);
            if new.is_empty() {
                break;
            }
            self.pairings.extend(new);
        }
        if self.open_pairings().next().is_none() {
            self.progress = Progress::Finished;
        }
    }

    /// Gives an outcome to byes, and to the pairings of entrants who have withdrawn.
    fn settle_unplayable(&mut self) {
        let remains = |seed: &Seed| self.entrants[*seed].is_active();
        for pairing in self.pairings.iter_mut().filter(|it| it.is_open()) {
            let present: Vec<Seed> = pairing.seeds().filter(remains).collect();
            pairing.outcome = match (&present[..], pairing.lower) {
                ([_, _], _) => None,
                ([_], None) => Some(MatchOutcome::Bye),
                ([winner], Some(_)) if pairing.has_begun => Some(MatchOutcome::Won(*winner)),
                (present, _) => Some(MatchOutcome::Forfeit(present.first().copied())),
            };
        }
    }
}
