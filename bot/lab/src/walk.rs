//! Near-perfect `classic` games with random slips: the source of plausible solved positions.

use foxgeese_engine::{Bitboard, Position, RuleSet, Side};
use rand::prelude::*;

use crate::solver::{Tables, Value};

const MAX_PLIES: usize = 240;

/// Plays one game, in which each side picks at random among the moves that keep its value, or
/// now and then among all. The draw count stays at 0.
pub(crate) fn game(tables: &Tables, rng: &mut impl Rng) -> anyhow::Result<Vec<(Position, Value)>> {
    // The fox starts lost and cannot slip until the geese have, so its slips come cheaper.
    let geese_slips = rng.random_range(0.0..0.2);
    let fox_slips = rng.random_range(0.0..0.5);
    let greed = rng.random_range(0.0..1.0);

    let mut position = Position::start(RuleSet::Classic, Side::Geese);
    let mut value = tables.value(&position)?;
    let (mut game, mut moves) = (Vec::new(), Vec::new());
    while position.outcome().is_none() && game.len() < MAX_PLIES {
        game.push((position, value));
        moves.clear();
        position.for_each_move(|play| moves.push(play));
        moves.shuffle(rng);
        if rng.random_bool(greed) {
            moves.sort_by_key(|play| !play.is_jump());
        }
        let slips = rng.random_bool(match position.turn() {
            Side::Geese => geese_slips,
            Side::Fox => fox_slips,
        });
        let (parent, to_keep) = (position, value);
        for &play in &moves {
            position = fresh_count(&parent.after(play))?;
            value = tables.value(&position)?;
            if slips || -value >= to_keep {
                break;
            }
        }
    }
    Ok(game)
}

/// The same position with a draw count of 0.
pub(crate) fn fresh_count(position: &Position) -> anyhow::Result<Position> {
    let (fox, geese, turn) = (position.fox(), position.geese(), position.turn());
    Ok(Position::new(position.rule_set(), fox, geese, turn, 0)?)
}

/// Whether a flock is among the one in 32 that, with their mirror images, are never trained on.
pub(crate) fn is_reserved(geese: Bitboard) -> bool {
    let either = geese.bits().min(geese.mirrored().bits());
    either.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 59 == 0
}
