//! Finds the mistakes of a round: for each move a better one, and what sets them apart.

use std::collections::{BTreeMap, HashSet};
use std::iter::{repeat, repeat_n};

use super::fault::{GOOSE_MOVES, Reach, shut_in};
use super::survey::Survey;
use super::{BLUNDER, Fault, Mistake};
use crate::coach::facts::until;
use crate::coach::judge::best_of;
use crate::coach::proofs::Defences;
use crate::coach::prover::{Aim, Prover};
use crate::{History, Move, Position, Side};

/// In a longer round, earlier moves are examined only if they decided it or lost a goose.
const LATEST_PLIES: usize = 300;
/// The prover looks far at this many of each side's last turns.
const LAST_TURNS: usize = 7;
/// For the comparison of the moves that the prover leaves.
const CHOICE_NODES: u64 = 16_000;
/// A move with a proved merit is better, unless the search rates it lower by more than this.
const TOLERANCE: f32 = 0.05;
const POINTS_IN_ARM: u8 = 6;

pub(super) struct MistakeSearch<'a> {
    survey: &'a Survey<'a>,
    deciding: Option<usize>,
    examined: BTreeMap<usize, Option<Mistake>>,
}

impl<'a> MistakeSearch<'a> {
    /// The move at the ply `deciding` counts as a mistake even if no fact speaks against it.
    pub(super) fn new(survey: &'a Survey, deciding: Option<usize>) -> Self {
        Self {
            survey,
            deciding,
            examined: BTreeMap::new(),
        }
    }

    pub(super) fn at(&mut self, ply: usize) -> Option<Mistake> {
        if !self.examined.contains_key(&ply) {
            let is_clear = |fault: Fault| fault.weight() > 0.0 || self.survey.cost(ply) >= BLUNDER;
            let found = self.examine(ply, self.reach(ply), is_clear);
            self.examined.insert(ply, found);
        }
        self.examined[&ply]
    }

    /// All mistakes, in the order of play. A move that is repeated in a position counts once.
    pub(super) fn finish(mut self) -> Vec<Mistake> {
        let (survey, mut seen) = (self.survey, HashSet::new());
        let is_new = |&ply: &usize| seen.insert((survey.first_visits()[ply], survey.played(ply)));
        let latest = survey.plies().rev().take(LATEST_PLIES).rev().filter(is_new);
        for ply in latest.chain(self.deciding) {
            self.at(ply);
        }
        if let Some(mistake) = self.last_resort() {
            self.examined.insert(mistake.ply, Some(mistake));
        }
        self.examined.into_values().flatten().collect()
    }

    /// If no fact speaks against any move of the loser so far, the latest that a closer look faults.
    fn last_resort(&self) -> Option<Mistake> {
        let survey = self.survey;
        let loser = survey.verdicts()[survey.plies().end].winner()?.other();
        let is_fact = |fault| fault != Fault::Estimate;
        let mut known = self.examined.values().flatten();
        if known.any(|it| it.side == loser && is_fact(it.fault)) {
            return None;
        }
        let is_open = |&ply: &usize| {
            survey.mover(ply) == loser && survey.had_choice(ply) && self.deciding != Some(ply)
        };
        let choices = survey.plies().rev().take(LATEST_PLIES).filter(is_open);
        let reaches = repeat_n(Reach::FAR, 2 * LAST_TURNS).chain(repeat(Reach::NEAR));
        (choices.zip(reaches)).find_map(|(ply, reach)| self.examine(ply, reach, is_fact))
    }

    fn examine(&self, ply: usize, reach: Reach, counts: impl Fn(Fault) -> bool) -> Option<Mistake> {
        let survey = self.survey;
        let (game, played) = (until(survey.history, ply), survey.played(ply));
        let is_deciding = self.deciding == Some(ply);
        let better = match self.better(&game, reach) {
            Some(better) if better != played => better,
            _ => survey.best(ply).filter(|_| is_deciding)?,
        };
        let fault = Fault::of(&game, played, better, reach);
        (is_deciding || counts(fault) && !loses_sooner(&game, better, played)).then(|| Mistake {
            ply,
            side: survey.mover(ply),
            played,
            better,
            fault,
            cost: survey.fall(ply) + fault.weight(),
        })
    }

    fn reach(&self, ply: usize) -> Reach {
        let end = self.survey.plies().end;
        let is_won = self.survey.verdicts()[end].winner().is_some();
        if self.deciding == Some(ply) {
            Reach::FARTHEST
        } else if is_won && end - ply <= 2 * LAST_TURNS {
            Reach::FAR
        } else if self.survey.cost(ply) >= BLUNDER {
            Reach::SWING
        } else {
            Reach::NEAR
        }
    }

    /// The search's choice, unless the prover finds that another move holds out longer, saves or
    /// wins a goose, or keeps the fox out of a small space.
    fn better(&self, game: &History, reach: Reach) -> Option<Move> {
        let (position, ply) = (game.position(), game.moves().len());
        let (favourite, played) = (self.survey.best(ply)?, self.survey.played(ply));
        let verdict = self.survey.verdicts()[ply];
        if verdict.winner() == Some(position.turn) || !self.survey.had_choice(ply) {
            return Some(favourite);
        }
        let best_among = |options: Vec<Move>| {
            let nodes = CHOICE_NODES / options.len().max(1) as u64;
            match options.contains(&favourite) {
                true => Some((favourite, verdict.for_side(position.turn))),
                false => best_of(game, options.into_iter(), nodes),
            }
        };

        let mut options = game.legal_moves();
        let mut prover = Prover::new(game, Aim::Win(position.turn.other()), reach.nodes);
        if prover
            .distance(&position.after(played), reach.win)
            .is_some()
        {
            options = Defences::of(&mut prover, &position, options, reach.win).best;
        }
        let is_sound =
            |&(_, worth): &(Move, f32)| worth >= verdict.for_side(position.turn) - TOLERANCE;
        let sound = |options| best_among(options).filter(is_sound);
        let chosen = sound(better_for_a_goose(game, played, &options))
            .or_else(|| sound(better_for_room(&position, played, &options)))
            .or_else(|| best_among(options));
        Some(chosen?.0)
    }
}

/// The options that save a goose which `played` loses, or win one where `played` does not.
fn better_for_a_goose(game: &History, played: Move, options: &[Move]) -> Vec<Move> {
    let position = game.position();
    let mut prover = Prover::new(game, Aim::Capture, Reach::NEAR.nodes);
    let mut succeeds = |play| match position.turn {
        Side::Fox => prover.works(&position, play, GOOSE_MOVES),
        Side::Geese => !prover.forces(&position.after(play), GOOSE_MOVES),
    };
    if succeeds(played) {
        return Vec::new();
    }
    options.iter().copied().filter(|&it| succeeds(it)).collect()
}

/// The options that keep the fox free, if `played` lets it be shut into no more than an arm.
fn better_for_room(position: &Position, played: Move, options: &[Move]) -> Vec<Move> {
    let keeps_room = |&better: &Move| {
        let fault = (position.turn == Side::Fox).then(|| shut_in(position, played, better));
        matches!(fault, Some(Some(Fault::ShutIn { room, .. })) if room <= POINTS_IN_ARM)
    };
    options.iter().copied().filter(keeps_room).collect()
}

/// Whether `advice` loses by force before `played` does. The search sees only the shortest traps.
fn loses_sooner(game: &History, advice: Move, played: Move) -> bool {
    let position = game.position();
    let mut prover = Prover::new(game, Aim::Win(position.turn.other()), Reach::NEAR.nodes);
    let moves = prover.distance(&position.after(advice), Reach::FAR.win);
    moves.is_some_and(|moves| !prover.forces(&position.after(played), moves))
}
