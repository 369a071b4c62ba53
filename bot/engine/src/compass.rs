//! What lies around one point, in all eight directions at once.
//!
//! A result has one bit for each direction, in the order of [`Direction::ALL`]. A direction that
//! leaves the board gives any bit, so callers mask by the board's lines.

use crate::{Bitboard, Direction, Point};

/// The directions in which the point next to `centre` is among `points`.
#[inline]
pub(crate) fn adjacent(centre: Point, points: Bitboard) -> u8 {
    static DIRECTIONS: [u8; 512] = directions([7, 1, 3, 5, 6, 8, 0, 2]);
    let square = from_corner(centre, 1, points);
    DIRECTIONS[(square & 0x7 | square >> 5 & 0x38 | square >> 10 & 0x1C0) as usize]
}

/// The directions in which the point two steps from `centre` is among `points`.
#[inline]
pub(crate) fn two_away(centre: Point, points: Bitboard) -> u8 {
    static DIRECTIONS: [u8; 2048] = directions([8, 2, 1, 5, 6, 10, 0, 4]);
    let square = from_corner(centre, 2, points);
    DIRECTIONS[(square & 0x15 | square >> 15 & 0x2A | square >> 26 & 0x540) as usize]
}

/// `points`, moved so that bit 0 is `distance` ranks below `centre` and as many files to its left.
#[inline]
fn from_corner(centre: Point, distance: u32, points: Bitboard) -> u64 {
    let corner = (centre.index() as u32).wrapping_sub(9 * distance);
    points.0.rotate_right(corner)
}

/// Turns a packed square into directions. `places` gives each direction's bit in that square.
const fn directions<const N: usize>(places: [u8; Direction::ALL.len()]) -> [u8; N] {
    let mut table = [0; N];
    let mut square = 0;
    while square < N {
        let mut direction = 0;
        while direction < places.len() {
            table[square] |= ((square >> places[direction] & 1) as u8) << direction;
            direction += 1;
        }
        square += 1;
    }
    table
}
