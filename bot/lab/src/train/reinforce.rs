//! Learning by playing, generation after generation.
//!
//! Results alone teach too little, since untrained players draw every game. So a position's
//! target is a running average of how the positions to come will look, ending in the result.
//! `haste` is the weight of the present in that average, and it falls with each generation.

use std::collections::VecDeque;

use foxgeese_engine::network::Network;
use rand::prelude::*;
use rand_chacha::ChaCha8Rng;
use rayon::prelude::*;

use super::adam::{Adam, BATCH};
use super::model::{Model, Sample};
use super::{Trained, falling_rate};
use crate::{progress, seeded};

const GAMES_A_GENERATION: u64 = 200;
/// Learning draws on this many of the latest samples, and uses each about `REUSE` times.
const MEMORY: usize = 200_000;
const REUSE: usize = 8;

/// Learns from `games` games. `play` gives one game's samples, for a network and a haste.
pub(super) fn reinforce(
    games: u64,
    seed: u64,
    play: impl Fn(&Network, f32, &mut ChaCha8Rng) -> anyhow::Result<Vec<Sample>> + Sync,
) -> anyhow::Result<Trained> {
    let rng = &mut seeded(seed, 0);
    let mut adam = Adam::new(Model::random(rng));
    let (mut memory, mut seen, mut errors) = (VecDeque::new(), 0, Vec::new());
    let generations = games.div_ceil(GAMES_A_GENERATION);
    let bar = progress::bar("generations", generations);
    for generation in 0..generations {
        let network = Network::from_bytes(&adam.model.quantise());
        let haste = 2.0 / (2 + generation) as f32;
        let first = 1 + generation * GAMES_A_GENERATION;
        let games = (first..first + GAMES_A_GENERATION).into_par_iter();
        let games = games.map(|game| play(&network, haste, &mut seeded(seed, game)));
        let fresh = games.collect::<anyhow::Result<Vec<_>>>()?.concat();
        seen += fresh.len();
        memory.extend(&fresh);
        memory.drain(..memory.len().saturating_sub(MEMORY));

        errors.clear();
        for _ in 0..(REUSE * fresh.len()).div_ceil(BATCH) {
            let recall = |_| memory[rng.random_range(0..memory.len())];
            let batch: Vec<Sample> = (0..BATCH).map(recall).collect();
            errors.push(adam.step(&batch, falling_rate(generation, generations)));
        }
        bar.inc(1);
    }
    bar.finish_and_clear();
    Ok(Trained::new(&adam.model, seen, &errors))
}
