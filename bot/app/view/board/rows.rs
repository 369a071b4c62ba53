//! Lays out the geese's buttons in rows that resemble the board.

use foxgeese_engine::Point;

use crate::view::Button;

/// Discord allows five rows of five, and the last row is not for moves.
pub const LONGEST: usize = 5;
pub const MOST: usize = 4;
pub const ROOM: usize = MOST * LONGEST;

/// Splits up to [`ROOM`] sorted buttons into rows by their goose's rank. The result exceeds `height` rows
/// only if those are full, and `width` only if all rows are.
pub fn by_rank(buttons: Vec<(Point, Button)>, width: usize, height: usize) -> Vec<Vec<Button>> {
    let ranks = buttons.chunk_by(|(one, _), (next, _)| one.rank() == next.rank());
    let lengths = lengths(&Vec::from_iter(ranks.map(<[_]>::len)), width, height);
    let mut buttons = buttons.into_iter().map(|(_, button)| button);
    let row = |length| buttons.by_ref().take(length).collect();
    lengths.into_iter().map(row).collect()
}

/// Returns the row lengths, one row for each rank. A long rank takes several; if rows run out, the shortest
/// neighbours share one; and if that is not enough, ranks are ignored.
fn lengths(ranks: &[usize], width: usize, height: usize) -> Vec<usize> {
    let spread = |count: usize| evenly(count, count.div_ceil(width).min(MOST));
    let mut rows: Vec<usize> = ranks.iter().flat_map(|&rank| spread(rank)).collect();
    while rows.len() > height {
        let pairs = (1..rows.len()).map(|lower| (rows[lower - 1] + rows[lower], lower));
        match pairs.min().filter(|&(together, _)| together <= width) {
            Some((together, lower)) => _ = rows.splice(lower - 1..=lower, [together]),
            None => return spread(ranks.iter().sum()).collect(),
        }
    }
    rows
}

/// Splits `count` into rows of even length, which look tidier than full rows and a short one.
fn evenly(count: usize, rows: usize) -> impl Iterator<Item = usize> {
    (0..rows).map(move |row| (count + rows - 1 - row) / rows)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ranks_keep_their_rows_for_as_long_as_there_are_enough() {
        assert_eq!(lengths(&[1, 5, 2], 5, 4), [1, 5, 2]);
        assert_eq!(lengths(&[1, 7, 2], 5, 4), [1, 4, 3, 2]);
        assert_eq!(lengths(&[3, 1, 2, 4, 3], 5, 4), [3, 3, 4, 3]);
        assert_eq!(lengths(&[3, 3, 3, 3, 3], 5, 4), [5, 5, 5]);
        assert_eq!(lengths(&[4, 2, 3, 3], 5, 3), [4, 5, 3]);
        assert_eq!(lengths(&[7, 7], 4, 3), [4, 4, 3, 3]);
        assert_eq!(lengths(&[9, 9], 4, 4), [5, 5, 4, 4]);
    }

    #[test]
    fn whatever_there_is_room_for_is_placed_within_the_limits() {
        fn check(ranks: &mut Vec<usize>) {
            let count: usize = ranks.iter().sum();
            for (width, height) in [(4, 3), (4, MOST), (LONGEST, 3), (LONGEST, MOST)] {
                let rows = lengths(ranks, width, height);
                let longest = width.max(count.div_ceil(MOST));
                assert_eq!(rows.iter().sum::<usize>(), count, "{ranks:?}");
                assert!(
                    rows.len() <= height.max(count.div_ceil(width).min(MOST)),
                    "{ranks:?}"
                );
                assert!(rows.iter().all(|row| (1..=longest).contains(row)));
            }
            let most = if ranks.len() < 7 { ROOM - count } else { 0 };
            for next in 1..=most {
                ranks.push(next);
                check(ranks);
                ranks.pop();
            }
        }
        check(&mut Vec::new());
    }
}
