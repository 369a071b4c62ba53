//! An entrant's remaining matches and possible opponents.

use super::knockout::goes_on;
use super::{Format, Pairing, Progress, Seed, Tournament};
use crate::game::Seat;

impl Tournament {
    pub fn is_knocked_out(&self, seed: Seed) -> bool {
        let has_lost = |it: &Pairing| it.has(seed) && !it.is_open() && goes_on(it) != Some(seed);
        match self.terms.format {
            Format::Knockout => self.pairings.iter().any(has_lost),
            Format::Arena | Format::League | Format::Swiss => false,
        }
    }

    /// Whether leaving now would forfeit anything.
    pub fn has_matches_left(&self, seed: Seed) -> bool {
        let is_playing = self.open_pairing_of(seed).is_some();
        let will_play = match self.terms.format {
            // The player can come back at any time.
            Format::Arena => false,
            Format::Knockout => !self.is_knocked_out(seed),
            Format::League | Format::Swiss => !self.possible_opponents(seed).is_empty(),
        };
        self.progress == Progress::Running
            && self.entrants[seed].is_taking_part()
            && (is_playing || will_play)
    }

    /// Lists whom an entrant between pairings may meet next. It is empty after their last match.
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
            Format::Arena | Format::Swiss => {}
        }
        others
    }

    /// In a knockout, a drawn match has a winner too.
    pub fn winning_seat(&self, pairing: &Pairing) -> Option<Seat> {
        let winner = match self.terms.format {
            Format::Knockout => goes_on(pairing)?,
            Format::Arena | Format::League | Format::Swiss => pairing.winner()?,
        };
        (Seat::BOTH.into_iter()).find(|&seat| pairing.seed_in(seat) == winner)
    }
}
