//! How often a player's move keeps the value of a hard `classic` position.

use std::collections::{HashMap, HashSet};

use foxgeese_engine::History;
use rand::prelude::*;
use rayon::prelude::*;

use crate::arena::Player;
use crate::reference::Solved;
use crate::solver::{Tables, Value};
use crate::{progress, seeded, walk};

/// The positions in which `player` throws the value away.
pub fn misses<'a>(
    player: Player,
    positions: &'a [Solved],
    tables: Option<&Tables>,
    seed: u64,
) -> anyhow::Result<Vec<&'a Solved>> {
    let bar = progress::bar("positions", positions.len() as u64);
    let verdicts = positions.par_iter().enumerate().map(|(task, solved)| {
        let game = History::new(solved.position);
        let play = player.choose(&game, tables, &mut seeded(seed, task as u64))?;
        bar.inc(1);
        Ok((!solved.keepers.contains(&play)).then_some(solved))
    });
    let misses = verdicts.filter_map(Result::transpose).collect();
    bar.finish_and_clear();
    misses
}

/// Picks `count` hard positions whose flocks were never trained on, at most one from a game. As
/// in the reference set, none of the kinds (by side to move, value and number of geese) makes
/// up more than a twelfth.
pub fn fresh_positions(tables: &Tables, count: usize, seed: u64) -> anyhow::Result<Vec<Solved>> {
    let bar = progress::bar("positions", count as u64);
    let (mut chosen, mut seen, mut kinds) = (Vec::new(), HashSet::new(), HashMap::new());
    // Streams from the top end are apart from those that training uses.
    let rng = &mut seeded(seed, u64::MAX);
    while chosen.len() < count {
        let mut game = walk::game(tables, rng)?;
        game.retain(|(position, value)| {
            *value != Value::Loss && walk::is_reserved(position.geese())
        });
        game.shuffle(rng);
        for (position, value) in game {
            let kind = (position.turn(), value, position.geese().len());
            let of_its_kind: &mut usize = kinds.entry(kind).or_default();
            if *of_its_kind < count.div_ceil(12) && seen.insert(position) {
                let solved = Solved::probe(tables, position)?;
                if solved.value == value && solved.is_hard() {
                    *of_its_kind += 1;
                    chosen.push(solved);
                    bar.inc(1);
                    break;
                }
            }
        }
    }
    bar.finish_and_clear();
    Ok(chosen)
}
