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
    // Each rank is a byte. Count the geese in every byte at once, then let one multiplication
    // add the counts up, with the weights 6 to 0, in the top byte.
    let bits = geese.bits();
    let pairs = bits - (bits >> 1 & 0x5555_5555_5555_5555);
    let fours = (pairs & 0x3333_3333_3333_3333) + (pairs >> 2 & 0x3333_3333_3333_3333);
    let counts = (fours + (fours >> 4)) & 0x0F0F_0F0F_0F0F_0F0F;
    (counts.wrapping_mul(0x0605_0403_0201_0000) >> 56) as i32
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chance::scramble;

    #[test]
    fn ranks_to_go_are_the_sum_over_the_geese() {
        let flocks = (0..1_000).map(|seed| Bitboard::from_bits(scramble(seed)));
        for geese in flocks.chain([Bitboard::EMPTY, Bitboard::CROSS]) {
            let each = geese.into_iter().map(|goose| 6 - i32::from(goose.rank()));
            assert_eq!(ranks_to_go(geese), each.sum::<i32>(), "{geese:?}");
        }
    }
}
