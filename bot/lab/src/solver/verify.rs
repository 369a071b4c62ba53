//! Checks the tables against the engine's move generator.

use anyhow::ensure;
use foxgeese_engine::{Bitboard, Point, Position, RuleSet, Side};
use rand::distr::weighted::WeightedIndex;
use rand::prelude::*;
use rayon::prelude::*;

use super::slice::{RANKS, Slice};
use super::{Scope, Tables};
use crate::{progress, seeded};

/// Checks that each of `samples` random stored values is the best of its moves' values, two
/// plies deep, since only the geese's turns are stored.
pub fn verify(tables: &Tables, scope: Scope, samples: u64, seed: u64) -> anyhow::Result<()> {
    let layers = tables.layers().filter(|(l, _)| l.to_go <= scope.to_go);
    let slices: Vec<Slice> = layers.flat_map(|(_, slices)| slices).copied().collect();
    let by_size = WeightedIndex::new(slices.iter().map(|slice| slice.len()))?;
    let bar = progress::bar("entries", samples);
    (0..samples).into_par_iter().try_for_each(|sample| {
        let rng = &mut seeded(seed, sample);
        // Every other sample weighs slices alike, so that the small ones are checked too.
        let slice = match sample % 2 {
            0 => slices[by_size.sample(rng)],
            _ => slices[rng.random_range(0..slices.len())],
        };
        let position = random_position(slice, rng)?;
        let stored = tables.value(&position)?;
        let moves = tables.move_values(&position)?;
        let best = moves.into_iter().map(|(_, value)| value).max();
        ensure!(
            best.is_none_or(|best| best == stored),
            "{position} is stored as a {stored}, which is not the value of its best move"
        );
        bar.inc(1);
        Ok(())
    })?;
    bar.finish_and_clear();
    Ok(())
}

fn random_position(slice: Slice, rng: &mut impl Rng) -> anyhow::Result<Position> {
    let rows = (0..RANKS).filter_map(|rank| slice.fillings(rank..rank + 1).choose(rng).copied());
    let geese = Bitboard::from_bits(rows.sum());
    let empty: Vec<Point> = (!geese).into_iter().collect();
    let fox = empty[rng.random_range(0..empty.len())];
    Ok(Position::new(RuleSet::Classic, fox, geese, Side::Geese, 0)?)
}
