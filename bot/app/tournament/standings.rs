//! Who stands where.

use std::cmp::Reverse;

use super::knockout::goes_on;
use super::{Format, Outcome, Pairing, Progress, Seed, Tournament};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub seed: Seed,
    /// From 1. Equal players share it.
    pub place: usize,
    pub half_points: u32,
    /// Sonneborn-Berger: the points of those beaten, and half those of the ones drawn with.
    pub quarter_tiebreak: u32,
}

impl Tournament {
    /// Best first: in a knockout by how far each has come, and otherwise by points.
    pub fn standings(&self) -> Vec<Standing> {
        let (points, tiebreaks) = (self.half_points(), self.quarter_tiebreaks());
        let is_knockout = self.terms.format == Format::Knockout;
        let mut merits: Vec<(u32, u32)> = points.iter().copied().zip(tiebreaks.clone()).collect();
        let mut lacks_winner = false;
        if is_knockout {
            let bracket = self.bracket();
            for (stage, lines) in bracket.iter().enumerate() {
                for &seed in lines.iter().flatten().flatten() {
                    merits[seed] = (stage as u32, 0);
                }
            }
            lacks_winner = bracket.last().is_some_and(|line| *line == [Some(None)]);
        }
        let standing = |seed: Seed| {
            let ahead = merits.iter().filter(|&&merit| merit > merits[seed]).count();
            Standing {
                seed,
                place: 1 + ahead.max(lacks_winner.into()),
                half_points: points[seed],
                quarter_tiebreak: tiebreaks[seed],
            }
        };
        let mut all: Vec<Standing> = (0..self.entrants.len()).map(standing).collect();
        all.sort_by_key(|standing| Reverse(merits[standing.seed]));
        all
    }

    /// Those who hold the title. Nobody does if nobody scored.
    pub fn winners(&self) -> Vec<Seed> {
        if self.progress != Progress::Finished {
            return Vec::new();
        }
        let first = self.standings().into_iter();
        let first = first.filter(|standing| standing.place == 1 && standing.half_points > 0);
        first.map(|standing| standing.seed).collect()
    }

    pub fn is_knocked_out(&self, seed: Seed) -> bool {
        let has_lost = |it: &Pairing| it.has(seed) && !it.is_open() && goes_on(it) != Some(seed);
        self.terms.format == Format::Knockout && self.pairings.iter().any(has_lost)
    }

    /// Those whom somebody who is between pairings may meet next. None if they have played their last.
    pub fn possible_opponents(&self, seed: Seed) -> Vec<Seed> {
        let mut others: Vec<Seed> = self.remaining().filter(|&other| other != seed).collect();
        match self.terms.format {
            Format::Knockout if self.is_knocked_out(seed) => others.clear(),
            Format::Knockout => {
                let bracket = self.bracket();
                let line = |seed| bracket[0].iter().position(|it| *it == Some(Some(seed)));
                let played = self.pairings.iter().filter(|it| it.has(seed)).count();
                let part = |seed| line(seed).map(|line| line >> (played + 1));
                others.retain(|&other| part(other) == part(seed) && !self.is_knocked_out(other));
            }
            Format::League => {
                others
                    .retain(|&other| !self.pairings.iter().any(|it| it.has(seed) && it.has(other)));
            }
            Format::Swiss if self.stages_begun() == self.stages => others.clear(),
            Format::Swiss => {}
        }
        others
    }

    /// By seed.
    pub(super) fn half_points(&self) -> Vec<u32> {
        let mut points = vec![0; self.entrants.len()];
        for pairing in &self.pairings {
            match pairing.winner() {
                Some(winner) => points[winner] += 2,
                None if pairing.outcome == Some(Outcome::Drawn) => {
                    pairing.seeds().for_each(|seed| points[seed] += 1);
                }
                None => {}
            }
        }
        points
    }

    fn quarter_tiebreaks(&self) -> Vec<u32> {
        let (points, mut tiebreaks) = (self.half_points(), vec![0; self.entrants.len()]);
        for pairing in &self.pairings {
            for seed in pairing.seeds() {
                let share = match pairing.outcome {
                    Some(Outcome::Won(winner)) if winner == seed => 2,
                    Some(Outcome::Drawn) => 1,
                    _ => 0,
                };
                tiebreaks[seed] += share * pairing.opponent_of(seed).map_or(0, |it| points[it]);
            }
        }
        tiebreaks
    }
}
