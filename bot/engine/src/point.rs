//! The points of the board and the directions between them.

use std::fmt;

use crate::Bitboard;

/// One of the 33 points of the cross. Points order by rank, then by file.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Point(u8);

impl Point {
    /// The point on a file and a rank, both from 0, unless that is off the cross.
    pub const fn new(file: u8, rank: u8) -> Option<Self> {
        if file < 7 && rank < 7 && Bitboard::CROSS.contains(Self(rank * 8 + file)) {
            Some(Self(rank * 8 + file))
        } else {
            None
        }
    }

    /// The file: 0 for `a`, up to 6 for `g`.
    pub const fn file(self) -> u8 {
        self.0 % 8
    }

    /// The rank: 0 for the geese's back row, up to 6.
    pub const fn rank(self) -> u8 {
        self.0 / 8
    }

    /// All 33 points, in order.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        Bitboard::CROSS.into_iter()
    }

    /// The adjacent point in a direction, whether or not a line leads there.
    /// [`Rules::line`](crate::Rules::line) follows lines only.
    pub const fn step(self, direction: Direction) -> Option<Self> {
        let (files, ranks) = direction.vector();
        Self::new(
            self.file().wrapping_add_signed(files),
            self.rank().wrapping_add_signed(ranks),
        )
    }

    /// Internal: the number of this point's bit in a [`Bitboard`].
    #[doc(hidden)]
    #[inline]
    pub const fn index(self) -> usize {
        (self.0 % 64) as usize
    }

    /// The caller knows that the bit lies on the cross.
    #[inline]
    pub(crate) const fn from_index(index: u32) -> Self {
        Self(index as u8)
    }

    /// As [`Point::step`], where the caller knows that the neighbour exists.
    #[inline]
    pub(crate) const fn neighbour(self, direction: Direction) -> Self {
        Self(self.0.wrapping_add_signed(direction.offset()))
    }

    /// The point reflected in the d-file.
    #[inline]
    pub(crate) const fn mirrored(self) -> Self {
        Self(self.0 + 6 - 2 * self.file())
    }

    /// Internal: the files plus the ranks between two points.
    #[doc(hidden)]
    #[inline]
    pub const fn distance(self, other: Self) -> u8 {
        self.file().abs_diff(other.file()) + self.rank().abs_diff(other.rank())
    }

    /// The direction and the number of steps to `other`, if it lies straight or diagonally away.
    pub(crate) fn bearing(self, other: Self) -> Option<(Direction, u8)> {
        let files = other.file() as i8 - self.file() as i8;
        let ranks = other.rank() as i8 - self.rank() as i8;
        let distance = files.abs().max(ranks.abs());
        let direction = Direction::from_vector(files.signum(), ranks.signum())?;
        (files % distance == 0 && ranks % distance == 0).then_some((direction, distance as u8))
    }
}

impl fmt::Debug for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A direction on the board as it is drawn. Up is forward for the geese.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Toward rank 7.
    Up,
    /// Toward rank 1.
    Down,
    /// Toward file a.
    Left,
    /// Toward file g.
    Right,
    /// Toward rank 7 and file a.
    UpLeft,
    /// Toward rank 7 and file g.
    UpRight,
    /// Toward rank 1 and file a.
    DownLeft,
    /// Toward rank 1 and file g.
    DownRight,
}

impl Direction {
    /// Every direction, the four straight ones first.
    pub const ALL: [Self; 8] = [
        Self::Up,
        Self::Down,
        Self::Left,
        Self::Right,
        Self::UpLeft,
        Self::UpRight,
        Self::DownLeft,
        Self::DownRight,
    ];

    /// The change in file and in rank.
    #[inline]
    pub const fn vector(self) -> (i8, i8) {
        match self {
            Self::Up => (0, 1),
            Self::Down => (0, -1),
            Self::Left => (-1, 0),
            Self::Right => (1, 0),
            Self::UpLeft => (-1, 1),
            Self::UpRight => (1, 1),
            Self::DownLeft => (-1, -1),
            Self::DownRight => (1, -1),
        }
    }

    pub(crate) fn from_vector(files: i8, ranks: i8) -> Option<Self> {
        Self::ALL.into_iter().find(|d| d.vector() == (files, ranks))
    }

    /// The change in a point's index.
    #[inline]
    pub(crate) const fn offset(self) -> i8 {
        [8, -8, -1, 1, 7, 9, -9, -7][self as usize]
    }

    #[inline]
    pub(crate) const fn opposite(self) -> Self {
        Self::ALL[[1, 0, 3, 2, 7, 6, 5, 4][self as usize]]
    }

    pub(crate) const fn is_diagonal(self) -> bool {
        self as u8 >= Self::UpLeft as u8
    }

    #[inline]
    pub(crate) const fn is_forward(self) -> bool {
        matches!(self, Self::Up | Self::UpLeft | Self::UpRight)
    }
}
