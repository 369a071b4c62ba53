//! Teaches the `classic` network the solved values.

use std::collections::HashSet;

use foxgeese_engine::{Bitboard, Position, Side};
use rand::prelude::*;
use rayon::prelude::*;

use super::adam::{Adam, BATCH};
use super::model::{Model, Sample};
use super::{Trained, falling_rate};
use crate::solver::{Tables, Value};
use crate::{progress, reference, seeded, walk};

const EPOCHS: usize = 3;
const GAMES_A_TASK: u64 = 256;

/// Trains on the positions of `games` near-perfect games, and on positions beside them.
pub fn distil(tables: &Tables, games: u64, seed: u64) -> anyhow::Result<Trained> {
    let mut samples = collect(tables, games, seed)?;
    let rng = &mut seeded(seed, 0);
    let mut adam = Adam::new(Model::random(rng));
    let steps = EPOCHS * samples.len().div_ceil(BATCH);
    let bar = progress::bar("batches", steps as u64);
    let mut errors = Vec::new();
    for _ in 0..EPOCHS {
        samples.shuffle(rng);
        errors.clear();
        for batch in samples.chunks(BATCH) {
            errors.push(adam.step(batch, falling_rate(bar.position(), steps as u64)));
            bar.inc(1);
        }
    }
    bar.finish_and_clear();
    Ok(Trained::new(&adam.model, samples.len(), &errors))
}

fn collect(tables: &Tables, games: u64, seed: u64) -> anyhow::Result<Vec<Sample>> {
    let held_out = HeldOut::new()?;
    let tasks = games.div_ceil(GAMES_A_TASK);
    let bar = progress::bar("games", tasks * GAMES_A_TASK);
    let task = |task: u64| {
        let (rng, mut samples) = (&mut seeded(seed, task), Vec::new());
        for _ in 0..GAMES_A_TASK {
            sample_game(tables, rng, &mut samples)?;
        }
        // Games share their openings, which would otherwise outweigh everything else.
        samples.sort_by_key(|sample| (sample.geese.bits(), sample.fox));
        samples.dedup_by_key(|sample| (sample.geese, sample.fox));
        samples.retain(|sample| !held_out.contains(sample.geese));
        samples.shrink_to_fit();
        bar.inc(GAMES_A_TASK);
        Ok(samples)
    };
    let parts: anyhow::Result<Vec<_>> = (1..=tasks).into_par_iter().map(task).collect();
    bar.finish_and_clear();
    Ok(parts?.into_iter().flatten().collect())
}

/// From each of the geese's turns, takes a position two random plies on, as a search would meet.
fn sample_game(
    tables: &Tables,
    rng: &mut impl Rng,
    samples: &mut Vec<Sample>,
) -> anyhow::Result<()> {
    for (position, value) in walk::game(tables, rng)? {
        if position.turn() == Side::Geese {
            samples.push(sample(&position, value));
            let beside = random_child(&position, rng).and_then(|child| random_child(&child, rng));
            if let Some(beside) = beside {
                let beside = walk::fresh_count(&beside)?;
                samples.push(sample(&beside, tables.value(&beside)?));
            }
        }
    }
    Ok(())
}

/// The position after a random move, unless that ends the game.
fn random_child(position: &Position, rng: &mut impl Rng) -> Option<Position> {
    let mut moves = Vec::with_capacity(32);
    position.for_each_move(|play| moves.push(play));
    let child = position.after(*moves.choose(rng)?);
    child.outcome().is_none().then_some(child)
}

fn sample(position: &Position, value: Value) -> Sample {
    Sample {
        geese: position.geese(),
        fox: position.fox(),
        value: match value {
            Value::Win => 1.0,
            Value::Draw => 0.0,
            Value::Loss => -1.0,
        },
    }
}

/// The flocks that accuracy is measured on, wherever the fox stands.
struct HeldOut(HashSet<Bitboard>);

impl HeldOut {
    fn new() -> anyhow::Result<Self> {
        let flocks = reference::positions()?
            .into_iter()
            .map(|s| s.position.geese());
        Ok(Self(flocks.flat_map(|g| [g, g.mirrored()]).collect()))
    }

    fn contains(&self, geese: Bitboard) -> bool {
        walk::is_reserved(geese) || self.0.contains(&geese)
    }
}

#[cfg(test)]
mod tests {
    use foxgeese_engine::RuleSet;

    use super::*;

    #[test]
    fn reference_flocks_and_their_mirror_images_are_held_out() {
        let held_out = HeldOut::new().unwrap();
        for solved in reference::positions().unwrap() {
            let geese = solved.position.geese();
            assert!(held_out.contains(geese) && held_out.contains(geese.mirrored()));
        }
        let start = Position::start(RuleSet::Classic, Side::Geese);
        assert!(!held_out.contains(start.geese()));
    }
}
