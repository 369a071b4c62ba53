//! Pairs a Swiss stage as a minimum-cost matching.

use std::cmp::Reverse;
use std::collections::HashSet;

use mwmatching::{Matching, Weight};

use super::{MatchOutcome, Pairing, Seed, Tournament};

// A repeat outweighs all lesser costs together, in a field of 128 with seven stages.
const REPEAT: Weight = 1 << 27;
/// A medal needs a match played, so the bye avoids latecomers, and then others who have yet to play.
const BYE_FOR_LATECOMER: Weight = 1 << 26;
const BYE_BEFORE_A_MATCH: Weight = 1 << 25;
const SCORE_GAP: Weight = 1 << 13;
/// The library maximises weight, so each cost is subtracted from this.
const FREE: Weight = 1 << 28;

/// Pairs the next stage, once the previous one has ended.
pub fn pairings(tournament: &Tournament) -> Vec<Pairing> {
    let (stage, mut field) = (
        tournament.stages_begun(),
        Vec::from_iter(tournament.remaining()),
    );
    let is_waiting = tournament.open_pairings().next().is_some();
    if is_waiting || stage == tournament.stages || field.len() < 2 {
        return Vec::new();
    }
    let points = tournament.half_points();
    field.sort_by_key(|&seed| Reverse(points[seed]));
    let is_meeting = |it: &&Pairing| it.lower.is_some() || it.outcome == Some(MatchOutcome::Bye);
    let met = tournament.pairings.iter().filter(is_meeting);
    let met: HashSet<(Seed, Option<Seed>)> = met.map(|it| (it.higher, it.lower)).collect();

    // The bye is one more player, last in the field and with its lowest score.
    let places = field.len().next_multiple_of(2);
    let score = |place: usize| points[field[place.min(field.len() - 1)]];
    let pairing = |slot, one: usize, other: usize| {
        Pairing::between(stage, slot, field[one], field.get(other).copied())
    };
    let cost_of_bye = |seed: Seed| {
        if tournament.has_played(seed) {
            0
        } else if tournament.pairings.iter().any(|it| it.has(seed)) {
            BYE_BEFORE_A_MATCH
        } else {
            BYE_FOR_LATECOMER
        }
    };
    let mut edges = Vec::new();
    for one in 0..places {
        let group = field.iter().filter(|&&seed| points[seed] == score(one));
        let half_group = group.count() / 2;
        for other in one + 1..places {
            let Pairing { higher, lower, .. } = pairing(0, one, other);
            let gap = score(one) - score(other);
            // Within a score the top half meets the bottom half; otherwise the nearest meet.
            let wanted = if gap == 0 && lower.is_some() {
                half_group
            } else {
                1
            };
            let disorder = match ((other - one).abs_diff(wanted), lower) {
                (distance, Some(_)) => distance.min(63),
                // The bye goes to the lowest player, even if another choice would make neater halves.
                (distance, None) => distance * 32,
            };
            let cost = REPEAT * Weight::from(met.contains(&(higher, lower)))
                + lower.map_or_else(|| cost_of_bye(higher), |_| 0)
                + SCORE_GAP * (gap * gap) as Weight
                + disorder as Weight;
            edges.push((one, other, FREE - cost));
        }
    }
    let mates = Matching::new(edges).max_cardinality().solve();
    let pairs = mates
        .into_iter()
        .enumerate()
        .filter(|(one, other)| one < other);
    pairs
        .enumerate()
        .map(|(slot, (one, other))| pairing(slot, one, other))
        .collect()
}
