//! Teaches the `classic` fox which positions are hard for geese who make mistakes.

use foxgeese_engine::lab::{CERTAIN, search_with_guile};
use foxgeese_engine::network::Network;
use foxgeese_engine::{Level, Outcome, RuleSet, Side};
use rand::prelude::*;

use super::Trained;
use super::model::Sample;
use super::reinforce::reinforce;
use crate::arena::{Player, random_opening};

const NODES: u64 = 60;
/// How often the fox tries a random move.
const CURIOSITY: f64 = 0.02;
/// The share of a position's target that comes from beyond the next position.
const HINDSIGHT: f32 = 0.8;
/// The least weight of the present against the future.
const LEAST_HASTE: f32 = 0.004;

/// Trains on `games` games against geese of many strengths. The embedded `classic` weights
/// guard the fox against losing moves, as they do in play.
pub fn guile(games: u64, seed: u64) -> anyhow::Result<Trained> {
    reinforce(games, seed, |network, haste, rng| {
        play(network, haste.max(LEAST_HASTE), rng)
    })
}

fn fallible_geese(rng: &mut impl Rng) -> Player {
    match rng.random_range(0..8) {
        0 => Player::Level(Level::Medium),
        _ => Player::Baseline(rng.random_range(150..300) << rng.random_range(0..5)),
    }
}

fn play(network: &Network, haste: f32, rng: &mut impl Rng) -> anyhow::Result<Vec<Sample>> {
    let mut game = random_opening(RuleSet::Classic, rng.random_range(0..12), rng)?;
    let geese = fallible_geese(rng);
    // Each position that the fox left, what its best move promised, and whether it played that.
    let mut turns = Vec::new();
    while game.outcome().is_none() {
        if game.position().turn() == Side::Geese {
            game.play(geese.choose(&game, None, rng)?)?;
        } else if let Some(best) = search_with_guile(&game, network, NODES, rng.random()) {
            let play = match rng.random_bool(CURIOSITY) {
                true => Player::Random.choose(&game, None, rng)?,
                false => best.play,
            };
            game.play(play)?;
            let promise = -best.score as f32 / CERTAIN as f32;
            turns.push((game.position(), promise, play == best.play));
        }
    }

    let mut value = match game.outcome().and_then(Outcome::winner) {
        Some(Side::Geese) => 1.0,
        Some(Side::Fox) => -1.0,
        None => 0.0,
    };
    let mut samples = Vec::new();
    for (position, promise, played_best) in turns.into_iter().rev() {
        if position.outcome().is_none() {
            let (geese, fox) = (position.geese(), position.fox());
            let looks = 0.15 * (geese.len() as f32 - 13.0);
            value += haste * (looks - value);
            samples.push(Sample { geese, fox, value });
        }
        // What came after a random move says nothing of the position before it.
        value = promise + f32::from(played_best) * HINDSIGHT * (value - promise);
    }
    Ok(samples)
}
