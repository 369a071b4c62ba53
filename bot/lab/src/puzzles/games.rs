//! `classic` games between players who see a little way ahead and sometimes slip.
//!
//! They use no network, so training does not change what a seed mines.

use foxgeese_engine::{History, Position, RuleSet, Side};
use rand::prelude::*;

use crate::arena::Player;

/// Geese that have not won by now are only shuffling.
const MOST_PLIES: usize = 120;
const SLIP_CHANCE: f64 = 0.04;

pub(super) fn play(rng: &mut impl Rng) -> anyhow::Result<History> {
    let fox = Player::Baseline(rng.random_range(10..300));
    let geese = Player::Baseline(rng.random_range(100..2_000));
    let mut game = History::new(Position::start(RuleSet::Classic, Side::Geese));
    while game.outcome().is_none() && game.moves().len() < MOST_PLIES {
        let player = match game.position().turn() {
            _ if rng.random_bool(SLIP_CHANCE) => Player::Random,
            Side::Fox => fox,
            Side::Geese => geese,
        };
        game.play(player.choose(&game, None, rng)?)?;
    }
    Ok(game)
}
