//! Places, tiebreaks, medals and titles. All of them come from [`Tournament::honours`], and none is stored.

use std::cmp::Reverse;

use super::{EntrantStatus, Format, Progress, Seed, Tournament};
use crate::game::Seat;

const LAST_MEDAL_PLACE: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Honours {
    /// Every entrant, the best first, and last those without a place.
    pub standings: Vec<EntrantStanding>,
    is_final: bool,
    /// In an arena one lost match can be enough for a place, which any number of players may share.
    medals_need_points: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EntrantStanding {
    pub seed: Seed,
    pub rank: Rank,
    pub half_points: u32,
    /// Sonneborn-Berger: the points of those beaten, and half those of the ones drawn with.
    pub tiebreak_in_quarters: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    /// Places count from 1, and tied players share one.
    Place(usize),
    /// The tournament has ended, and this entrant had only byes and forfeits.
    NoMatchPlayed,
    Removed,
}

/// The sort key for entrants, compared field by field. Greater is better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    /// Half points, or in a knockout the stage reached.
    score: u32,
    is_eligible: bool,
    tiebreak: u32,
}

impl EntrantStanding {
    pub fn place(&self) -> Option<usize> {
        match self.rank {
            Rank::Place(place) => Some(place),
            Rank::NoMatchPlayed | Rank::Removed => None,
        }
    }
}

impl Honours {
    /// Lists the medallists with their places. There are none before the end.
    pub fn medallists(&self) -> impl Iterator<Item = (usize, &EntrantStanding)> {
        let placed = self.standings.iter();
        let placed = placed.filter_map(|standing| Some((standing.place()?, standing)));
        placed.filter(|&(place, standing)| {
            let has_enough = standing.half_points > 0 || !self.medals_need_points;
            self.is_final && place <= LAST_MEDAL_PLACE && has_enough
        })
    }

    pub fn champions(&self) -> Vec<Seed> {
        let first = self.medallists().filter(|&(place, _)| place == 1);
        first.map(|(_, standing)| standing.seed).collect()
    }
}

impl Tournament {
    pub fn honours(&self) -> Honours {
        let is_final = self.progress == Progress::Finished;
        let (points, tiebreaks) = (self.half_points(), self.tiebreaks_in_quarters());
        let seeds = 0..self.entrants.len();
        let (scores, lacks_winner): (Vec<(u32, u32)>, bool) = match self.terms.format {
            Format::Knockout => {
                let reached = self.stages_reached().into_iter().map(|stage| (stage, 0));
                let nobody_won = self.bracket().last() == Some(&vec![Some(None)]);
                (reached.collect(), nobody_won)
            }
            Format::Arena | Format::League | Format::Swiss => {
                let scores = seeds.clone().map(|seed| (points[seed], tiebreaks[seed]));
                (scores.collect(), false)
            }
        };
        let merit = |seed: Seed| Merit {
            score: scores[seed].0,
            is_eligible: !is_final || self.has_played(seed),
            tiebreak: scores[seed].1,
        };
        let merits: Vec<Merit> = seeds.clone().map(merit).collect();
        // An entrant whose opponents all stayed away still counts as ahead of them. Otherwise
        // dodging a match could win a title.
        let can_be_ahead = |&seed: &Seed| match self.entrants[seed].status {
            EntrantStatus::Active | EntrantStatus::Paused => true,
            EntrantStatus::Withdrawn => merits[seed].is_eligible,
            EntrantStatus::Removed => false,
        };
        let rivals: Vec<Seed> = seeds.clone().filter(can_be_ahead).collect();
        let rank = |seed: Seed| match self.entrants[seed].status {
            EntrantStatus::Removed => Rank::Removed,
            _ if !merits[seed].is_eligible => Rank::NoMatchPlayed,
            EntrantStatus::Active | EntrantStatus::Paused | EntrantStatus::Withdrawn => {
                let ahead = rivals.iter().filter(|&&rival| merits[rival] > merits[seed]);
                Rank::Place(1 + ahead.count().max(lacks_winner.into()))
            }
        };
        let standing = |seed: Seed| EntrantStanding {
            seed,
            rank: rank(seed),
            half_points: points[seed],
            tiebreak_in_quarters: tiebreaks[seed],
        };
        let mut standings: Vec<EntrantStanding> = seeds.map(standing).collect();
        standings.sort_by_key(|standing| (standing.rank, Reverse(merits[standing.seed])));
        Honours {
            standings,
            is_final,
            medals_need_points: self.is_arena(),
        }
    }

    /// Whether a match of this entrant's was begun and has a result.
    pub(super) fn has_played(&self, seed: Seed) -> bool {
        self.pairings
            .iter()
            .any(|it| it.has(seed) && it.was_played())
    }

    /// Each entrant's score in half points, indexed by seed.
    pub(super) fn half_points(&self) -> Vec<u32> {
        let mut points = vec![0; self.entrants.len()];
        for pairing in &self.pairings {
            for (seed, seat) in pairing.seeds().zip([Seat::Second, Seat::First]) {
                points[seed] += match self.is_arena() {
                    true => 2 * pairing.points[seat],
                    false => pairing.half_points_of(seed),
                };
            }
        }
        points
    }

    /// A forfeit counts like any win, so that a loser cannot spoil a rival's tiebreak by staying away.
    fn tiebreaks_in_quarters(&self) -> Vec<u32> {
        let (points, mut tiebreaks) = (self.half_points(), vec![0; self.entrants.len()]);
        for pairing in &self.pairings {
            for seed in pairing.seeds() {
                let of_opponent = pairing.opponent_of(seed).map_or(0, |it| points[it]);
                tiebreaks[seed] += pairing.half_points_of(seed) * of_opponent;
            }
        }
        tiebreaks
    }
}
