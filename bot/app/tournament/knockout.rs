//! The bracket. Byes go to the top seeds, and the top two can meet only in the final.

use super::{MatchOutcome, Pairing, Seed, Tournament};

/// The pairings whose players have just become known.
pub fn pairings(tournament: &Tournament) -> Vec<Pairing> {
    let mut new = Vec::new();
    for (stage, lines) in tournament.bracket().iter().enumerate() {
        for (slot, &[one, other]) in lines.as_chunks().0.iter().enumerate() {
            let (Some(one), Some(other)) = (one, other) else {
                continue;
            };
            if let (Some(first), None) = (one.or(other), tournament.pairing_at(stage, slot)) {
                new.push(Pairing::between(stage, slot, first, one.and(other)));
            }
        }
    }
    new
}

pub fn next_pairing<'a>(tournament: &'a Tournament, pairing: &Pairing) -> Option<&'a Pairing> {
    tournament.pairing_at(pairing.stage + 1, pairing.slot / 2)
}

/// The seed who advances. After a drawn match that is the higher seed.
pub fn goes_on(pairing: &Pairing) -> Option<Seed> {
    match pairing.outcome? {
        MatchOutcome::Drawn => Some(pairing.higher),
        _ => pairing.winner(),
    }
}

impl Tournament {
    /// The seed on each line of each stage, followed by the winner. A line is `None` while it is undecided,
    /// and `Some(None)` if it stays empty.
    pub fn bracket(&self) -> Vec<Vec<Option<Option<Seed>>>> {
        let mut order = vec![0];
        for _ in 0..self.stages {
            let last = 2 * order.len() - 1;
            order = order.iter().flat_map(|&seed| [seed, last - seed]).collect();
        }
        let entrant = |seed: Seed| Some((seed < self.entrants.len()).then_some(seed));
        let mut stages: Vec<Vec<_>> = vec![order.into_iter().map(entrant).collect()];
        for stage in 0..self.stages {
            let winner = |(slot, lines): (usize, &[_; 2])| match self.pairing_at(stage, slot) {
                Some(pairing) => pairing.outcome.map(|_| goes_on(pairing)),
                None => (*lines == [Some(None); 2]).then_some(None),
            };
            let pairs = stages[stage].as_chunks().0.iter();
            stages.push(pairs.enumerate().map(winner).collect());
        }
        stages
    }

    /// The last stage that each seed reached. The winner has reached the stage after the final.
    pub(super) fn stages_reached(&self) -> Vec<u32> {
        let mut reached = vec![0; self.entrants.len()];
        for (stage, lines) in (0..).zip(self.bracket()) {
            for seed in lines.into_iter().flatten().flatten() {
                reached[seed] = stage;
            }
        }
        reached
    }

    pub fn pairing_at(&self, stage: usize, slot: usize) -> Option<&Pairing> {
        let is_there = |it: &&Pairing| (it.stage, it.slot) == (stage, slot);
        self.pairings.iter().find(is_there)
    }
}
