//! `classic` games between players who see a little way ahead and sometimes slip.
//!
//! They use no network, so training does not change what a seed mines.

use foxgeese_engine::{Direction, History, Point, Position, RuleSet, Side};
use rand::prelude::*;

use crate::arena::Player;

/// Geese that have not won by now are only shuffling.
const MOST_PLIES: usize = 120;
const SLIP_CHANCE: f64 = 0.04;
const MOST_STRAYS: usize = 1;

pub(super) fn play(rng: &mut impl Rng) -> anyhow::Result<History> {
    let fox = Player::Baseline(rng.random_range(10..100));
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

/// The positions from which a goose's step and the fox's jump would lead to `position`.
///
/// The geese in these games seldom give up a goose for the trap, so such puzzles are built backward.
pub(super) fn before_a_capture(position: &Position) -> Vec<Position> {
    let (rule_set, mut earlier) = (position.rule_set(), Vec::new());
    let line = |point, way| rule_set.rules().line(point, way);
    let free = |point, way| line(point, way).filter(|&next| !position.geese().contains(next));
    for way in Direction::ALL {
        let Some(taken) = free(position.fox(), way) else {
            continue;
        };
        let Some(fox) = free(taken, way) else {
            continue;
        };
        let geese = position.geese() | taken.into();
        for goose in geese {
            let back = [Direction::Down, Direction::Left, Direction::Right].into_iter();
            let origins = back.filter_map(|way| line(goose, way));
            for from in origins.filter(|&from| !geese.contains(from) && from != fox) {
                let geese = geese ^ goose.into() ^ from.into();
                earlier.extend(Position::new(rule_set, fox, geese, Side::Geese, 0).ok());
            }
        }
    }
    earlier
}

/// Whether the flock holds together as a person's would: few geese stand with none beside them.
pub(crate) fn looks_played(position: &Position) -> bool {
    let (rules, geese) = (position.rule_set().rules(), position.geese());
    let strays = |&goose: &Point| {
        let mut beside = Direction::ALL
            .into_iter()
            .filter_map(|way| rules.line(goose, way));
        !beside.any(|point| geese.contains(point))
    };
    geese.into_iter().filter(strays).count() <= MOST_STRAYS
}
