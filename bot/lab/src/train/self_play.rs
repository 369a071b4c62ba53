//! Teaches a network an unsolved rule set, from its own games with a small search.

use foxgeese_engine::lab::{CERTAIN, search_network};
use foxgeese_engine::network::Network;
use foxgeese_engine::{Position, RuleSet, Side};
use rand::prelude::*;

use super::Trained;
use super::model::Sample;
use super::reinforce::reinforce;
use crate::arena::random_opening;

const NODES: u64 = 150;
const MAX_PLIES: usize = 160;
/// The least weight of the present against the future, which makes the winner hurry.
const LEAST_HASTE: f32 = 0.015;
/// The share of a position's target that comes from later in the game, not from its own search.
const HINDSIGHT: f32 = 0.8;

/// Trains on `games` games of self-play.
pub fn self_play(rule_set: RuleSet, games: u64, seed: u64) -> anyhow::Result<Trained> {
    reinforce(games, seed, |network, haste, rng| {
        play(rule_set, network, haste.max(LEAST_HASTE), rng)
    })
}

/// One game's samples. Each target owes `haste` to how the position looks, and the rest to
/// what follows.
fn play(
    rule_set: RuleSet,
    network: &Network,
    haste: f32,
    rng: &mut impl Rng,
) -> anyhow::Result<Vec<Sample>> {
    let mut game = random_opening(rule_set, rng.random_range(0..10), rng)?;
    let slips = rng.random_range(0.0..0.1);
    let mut turns = Vec::new();
    while game.moves().len() < MAX_PLIES
        && let Some(best) = search_network(&game, network, NODES, rng.random())
    {
        let slip = rng
            .random_bool(slips)
            .then(|| game.legal_moves().choose(rng).copied());
        let play = slip.flatten().unwrap_or(best.play);
        let value = (best.score as f32 / CERTAIN as f32).clamp(-1.0, 1.0);
        turns.push((game.position(), value, play == best.play));
        game.play(play)?;
    }

    // Values here are for the side to move.
    let mut samples = Vec::new();
    let mut later: Option<f32> = None;
    for (position, searched, played_best) in turns.into_iter().rev() {
        // What came after a random move says nothing of the position before it.
        let hindsight = later
            .filter(|_| played_best)
            .map_or(searched, |value| -value);
        let mut value = searched + HINDSIGHT * (hindsight - searched);
        if position.turn() == Side::Geese {
            value += haste * (looks(&position) - value);
            let (geese, fox) = (position.geese(), position.fox());
            samples.push(Sample { geese, fox, value });
        }
        later = Some(value);
    }
    Ok(samples)
}

/// How good a position looks for the geese: many of them, close to a fox with little room. It
/// stays well short of a win, so that winning soon is better than any siege.
fn looks(position: &Position) -> f32 {
    let (geese, fox) = (position.geese(), position.fox());
    let count = geese.len() as f32;
    let fenced_off = 1.0 - position.fox_room().len() as f32 / (!geese).len() as f32;
    let distances = geese
        .into_iter()
        .map(|goose| f32::from(goose.distance(fox)));
    0.06 * (count - 9.0) + 0.3 * fenced_off - 0.05 * distances.sum::<f32>() / count
}
