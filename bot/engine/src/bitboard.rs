//! Sets of points.

use std::fmt;
use std::ops::{BitAnd, BitOr, BitXor, Not};

use crate::{Direction, Point};

/// A set of points.
// Ranks are eight bits apart, so that a sideways step cannot wrap onto the board.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Bitboard(pub(crate) u64);

const _: () = assert!(Bitboard::CROSS.len() == 33);

impl Bitboard {
    /// No points.
    pub const EMPTY: Self = Self(0);
    /// The whole board.
    pub const CROSS: Self = Self(0x001C_1C7F_7F7F_1C1C);

    /// Whether the point is in the set.
    #[inline]
    pub const fn contains(self, point: Point) -> bool {
        self.0 >> point.index() & 1 != 0
    }

    /// The number of points.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether the set has no points.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Internal: the set whose point on (file, rank) is bit `8 * rank + file`.
    #[doc(hidden)]
    #[inline]
    pub const fn from_bits(bits: u64) -> Self {
        Self(bits & Self::CROSS.0)
    }

    /// Internal: the inverse of `from_bits`.
    #[doc(hidden)]
    #[inline]
    pub const fn bits(self) -> u64 {
        self.0
    }

    /// Internal: the set reflected in the d-file.
    #[doc(hidden)]
    #[inline]
    pub const fn mirrored(self) -> Self {
        Self(self.0.reverse_bits().swap_bytes() >> 1)
    }

    /// Every point moved one step. Points that leave the cross stay as stray bits, so callers
    /// mask the set before or after.
    #[inline]
    pub(crate) const fn shifted(self, direction: Direction) -> Self {
        Self(self.0.rotate_left(direction.offset() as u32 % 64))
    }
}

impl From<Point> for Bitboard {
    #[inline]
    fn from(point: Point) -> Self {
        Self(1 << point.index())
    }
}

macro_rules! set_operator {
    ($operator:ident, $method:ident) => {
        impl $operator for Bitboard {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                Self(self.0.$method(other.0))
            }
        }
    };
}

set_operator!(BitAnd, bitand);
set_operator!(BitOr, bitor);
set_operator!(BitXor, bitxor);

impl Not for Bitboard {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self::from_bits(!self.0)
    }
}

impl FromIterator<Point> for Bitboard {
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> Self {
        points
            .into_iter()
            .fold(Self::EMPTY, |set, point| set | point.into())
    }
}

impl IntoIterator for Bitboard {
    type Item = Point;
    type IntoIter = Points;

    #[inline]
    fn into_iter(self) -> Points {
        Points(self.0)
    }
}

impl fmt::Debug for Bitboard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}

/// The points of a [`Bitboard`], in order.
#[derive(Clone, Debug)]
pub struct Points(u64);

impl Iterator for Points {
    type Item = Point;

    #[inline]
    fn next(&mut self) -> Option<Point> {
        (self.0 != 0).then(|| {
            let point = Point::from_index(self.0.trailing_zeros());
            self.0 &= self.0 - 1;
            point
        })
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = self.0.count_ones() as usize;
        (len, Some(len))
    }
}

impl DoubleEndedIterator for Points {
    fn next_back(&mut self) -> Option<Point> {
        let index = self.0.checked_ilog2()?;
        self.0 ^= 1 << index;
        Some(Point::from_index(index))
    }
}

impl ExactSizeIterator for Points {}
