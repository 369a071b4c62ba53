//! What is known of one flock, for every point where the fox might stand.

use std::ops::{BitAnd, BitOr};

use foxgeese_engine::{Bitboard, Point, Side};

use super::slice::ROWS;

/// Two masks over the fox's points: it does not lose, and it wins. Both are clear under geese.
///
/// The fox picks the best of its moves, which is OR, and the geese the worst, which is AND. The
/// identities of the two are the endings: a fox with no move loses, and geese with none lose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(16))]
pub(super) struct Entry([u64; 2]);

/// The bytes of an [`Entry`] on disk.
pub(super) type Packed = [u8; 8];

impl Entry {
    pub(super) const GEESE_WIN: Self = Self([0, 0]);
    pub(super) const DRAW: Self = Self([u64::MAX, 0]);
    pub(super) const FOX_WINS: Self = Self([u64::MAX; 2]);

    /// The fox wins on `points` and loses elsewhere.
    #[inline]
    pub(super) const fn on(points: u64) -> Self {
        Self([points; 2])
    }

    /// The mask of the points that `flock` leaves empty.
    #[inline]
    pub(super) const fn beside(flock: u64) -> Self {
        Self::on(Bitboard::CROSS.bits() & !flock)
    }

    /// For each point, the best entry `distance` points away in a straight line.
    #[inline]
    pub(super) fn spread(self, distance: u32) -> Self {
        let (across, along) = (distance, 8 * distance);
        Self(
            self.0
                .map(|m| m << across | m >> across | m << along | m >> along),
        )
    }

    /// For each point next to `goose`, the entry of the point opposite it.
    #[inline]
    pub(super) fn across(self, goose: u64) -> Self {
        let (left, right, below, above) = (goose >> 1, goose << 1, goose >> 8, goose << 8);
        Self(
            self.0.map(|m| {
                (m & left) << 2 | (m & right) >> 2 | (m & below) << 16 | (m & above) >> 16
            }),
        )
    }

    /// Whether any point is a draw. More plies can change only those.
    #[inline]
    pub(super) const fn has_draw(self) -> bool {
        self.0[0] != self.0[1]
    }

    /// This entry, with every win of the fox taken as a draw.
    #[inline]
    pub(super) const fn at_best_drawn(self) -> Self {
        Self([self.0[0], 0])
    }

    #[inline]
    pub(super) const fn winner(self, fox: Point) -> Option<Side> {
        match (self.0[0] >> fox.index() & 1, self.0[1] >> fox.index() & 1) {
            (0, _) => Some(Side::Geese),
            (_, 0) => None,
            _ => Some(Side::Fox),
        }
    }

    /// Fits 33 points in 32 bits: the last point borrows the bit under the first goose.
    #[inline]
    pub(super) fn pack(self, flock: u64) -> Packed {
        let spare = spare_bit(flock);
        let [low, high] = self.0.map(|mask| {
            let dense = close_gaps(mask);
            (dense | ((dense >> 32) * spare)) & u64::from(u32::MAX)
        });
        (low | high << 32).to_le_bytes()
    }

    #[inline]
    pub(super) fn unpack(packed: Packed, flock: u64) -> Self {
        let (word, spare) = (u64::from_le_bytes(packed), spare_bit(flock));
        Self([word & u64::from(u32::MAX), word >> 32].map(|dense| {
            let last = u64::from(dense & spare != 0);
            open_gaps(dense & !spare | last << 32)
        }))
    }
}

#[inline]
fn spare_bit(flock: u64) -> u64 {
    /// The place of each bit of a bitboard among the 33 points.
    const DENSE: [u8; 65] = {
        let mut dense = [0; 65];
        let mut bit = 0;
        while bit < 64 {
            dense[bit] = (Bitboard::CROSS.bits() & ((1 << bit) - 1)).count_ones() as u8;
            bit += 1;
        }
        dense
    };
    1 << DENSE[flock.trailing_zeros() as usize]
}

#[inline]
fn close_gaps(mask: u64) -> u64 {
    let rows = ROWS.iter().rev();
    rows.fold(0, |dense, row| dense << row.width | row.pattern(mask))
}

#[inline]
fn open_gaps(mut dense: u64) -> u64 {
    ROWS.iter().fold(0, |mask, row| {
        let pattern = dense & ((1 << row.width) - 1);
        dense >>= row.width;
        mask | pattern << row.shift
    })
}

impl BitAnd for Entry {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self([self.0[0] & other.0[0], self.0[1] & other.0[1]])
    }
}

impl BitOr for Entry {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self([self.0[0] | other.0[0], self.0[1] | other.0[1]])
    }
}
