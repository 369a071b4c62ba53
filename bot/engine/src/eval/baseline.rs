//! The plain hand-written evaluation. It is the arena's yardstick, so it is never tuned.

use super::Evaluator;
use crate::{Bitboard, Position};

/// Geese left, the room left to the fox, and how far the geese still have to go.
pub(crate) struct Baseline;

impl Evaluator for Baseline {
    fn evaluate(&mut self, position: &Position) -> i32 {
        let (rules, fox) = (position.rules(), position.fox);
        let spare_geese = position.geese.len() as i32 - i32::from(rules.fewest_geese);
        let room = position.fox_room().len() as i32;
        let way_to_go: i32 = if rules.geese_retreat {
            let distances = position.geese.into_iter().map(|goose| goose.distance(fox));
            distances.map(i32::from).sum()
        } else {
            ranks_to_go(position.geese)
        };
        200 * spare_geese - 10 * room - 2 * way_to_go
    }
}

fn ranks_to_go(geese: Bitboard) -> i32 {
    let ranks = geese.into_iter().map(|goose| 6 - goose.rank());
    ranks.map(i32::from).sum()
}
