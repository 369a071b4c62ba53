//! Lays out the geese's buttons in rows that resemble the board.

use foxgeese_engine::Point;

use crate::view::Button;

/// Discord allows no more in a row.
const WIDTH: usize = 5;
/// The fox's pad is this tall. With another row, a phone has no room for both the news and the clock.
const HEIGHT: usize = 3;
pub const ROOM: usize = WIDTH * HEIGHT;

/// Splits sorted buttons into rows by their goose's rank. Only more than [`ROOM`] of them take a fourth row.
pub fn by_rank(buttons: Vec<(Point, Button)>) -> Vec<Vec<Button>> {
    let ranks = buttons.chunk_by(|(one, _), (next, _)| one.rank() == next.rank());
    let lengths = lengths(&Vec::from_iter(ranks.map(<[_]>::len)));
    let mut buttons = buttons.into_iter().map(|(_, button)| button);
    let row = |length| buttons.by_ref().take(length).collect();
    lengths.into_iter().map(row).collect()
}

/// Returns the row lengths, one row for each rank. A long rank takes several; if rows run out, the shortest
/// neighbours share one; and if that is not enough, ranks are ignored.
fn lengths(ranks: &[usize]) -> Vec<usize> {
    let mut rows: Vec<usize> = ranks.iter().flat_map(|&rank| evenly(rank)).collect();
    while rows.len() > HEIGHT {
        let pairs = (1..rows.len()).map(|lower| (rows[lower - 1] + rows[lower], lower));
        match pairs.min().filter(|&(together, _)| together <= WIDTH) {
            Some((together, lower)) => _ = rows.splice(lower - 1..=lower, [together]),
            None => return evenly(ranks.iter().sum()).collect(),
        }
    }
    rows
}

/// Splits `count` into rows of even length, which look tidier than full rows and a short one.
fn evenly(count: usize) -> impl Iterator<Item = usize> {
    let rows = count.div_ceil(WIDTH);
    (0..rows).map(move |row| (count + rows - 1 - row) / rows)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ranks_keep_their_rows_for_as_long_as_there_are_enough() {
        assert_eq!(lengths(&[1, 5, 2]), [1, 5, 2]);
        assert_eq!(lengths(&[1, 7]), [1, 4, 3]);
        assert_eq!(lengths(&[4, 2, 3, 3]), [4, 5, 3]);
        assert_eq!(lengths(&[3, 3, 3, 3, 3]), [5, 5, 5]);
        assert_eq!(lengths(&[9, 8]), [5, 4, 4, 4]);
    }

    #[test]
    fn whatever_there_is_room_for_is_placed_within_the_limits() {
        fn check(ranks: &mut Vec<usize>) {
            let (count, rows): (usize, _) = (ranks.iter().sum(), lengths(ranks));
            assert_eq!(rows.iter().sum::<usize>(), count, "{ranks:?}");
            assert!(rows.len() <= HEIGHT, "{ranks:?}");
            assert!(rows.iter().all(|row| (1..=WIDTH).contains(row)));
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
