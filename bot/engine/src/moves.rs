//! A whole turn, as a path on the board.

use std::fmt;

use crate::{Bitboard, Direction, Point};

/// A whole turn: one step, or one or more jumps.
///
/// A move is pure geometry; [`History::play`](crate::History::play) says whether it is legal.
// Two chains can share both ends and all captures, so a move keeps its directions. From the low
// end: six bits for the origin, five for the number of jumps (0 for a step), three for each hop.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Move(u64);

const JUMPS_SHIFT: u32 = 6;
const PATH_SHIFT: u32 = 11;
/// Each jump takes a goose, and no flock is larger.
const MAX_JUMPS: u32 = 17;
const _: () = assert!(PATH_SHIFT + 3 * MAX_JUMPS <= u64::BITS);

/// One step or one jump of a [`Move`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Hop {
    /// Where the piece stood.
    pub from: Point,
    /// Where it lands.
    pub to: Point,
    /// Which way it goes.
    pub direction: Direction,
    /// The point passed over, for a jump.
    pub over: Option<Point>,
}

impl Move {
    /// Where the piece starts.
    #[inline]
    pub const fn from(self) -> Point {
        Point::from_index(self.0 as u32 % (1 << JUMPS_SHIFT))
    }

    /// Where the piece ends.
    #[inline]
    pub fn to(self) -> Point {
        if self.is_jump() {
            self.hops().fold(self.from(), |_, hop| hop.to)
        } else {
            self.from().neighbour(self.direction(0))
        }
    }

    /// Whether the move captures.
    #[inline]
    pub const fn is_jump(self) -> bool {
        self.jumps() > 0
    }

    /// The points that are jumped over.
    #[inline]
    pub fn captures(self) -> Bitboard {
        self.hops().filter_map(|hop| hop.over).collect()
    }

    /// Each jump in turn, or the one step.
    #[inline]
    pub fn hops(self) -> impl Iterator<Item = Hop> {
        let mut at = self.from();
        (0..self.jumps().max(1)).map(move |i| {
            let (from, direction) = (at, self.direction(i));
            let next = from.neighbour(direction);
            let over = self.is_jump().then_some(next);
            at = over.map_or(next, |over| over.neighbour(direction));
            Hop {
                from,
                to: at,
                direction,
                over,
            }
        })
    }

    /// Whether this move is `prefix`, or a chain that begins with its jumps.
    pub fn starts_with(self, prefix: Self) -> bool {
        let mut hops = self.hops();
        prefix.hops().all(|hop| hops.next() == Some(hop))
    }

    /// The move cut short after its first `hops` hops, of which it keeps at least one.
    pub fn truncated(self, hops: usize) -> Self {
        if !self.is_jump() {
            return self;
        }
        let kept = self.hops().take(hops.max(1));
        kept.fold(Self::chain_from(self.from()), |chain, hop| {
            chain.then_jump(hop.direction)
        })
    }

    /// The caller knows that the step stays on the cross.
    #[inline]
    pub(crate) const fn step(from: Point, direction: Direction) -> Self {
        Self(from.index() as u64 | (direction as u64) << PATH_SHIFT)
    }

    /// The stem of a chain, which is a move only once `then_jump` has extended it.
    #[inline]
    pub(crate) const fn chain_from(from: Point) -> Self {
        Self(from.index() as u64)
    }

    /// The caller knows that the jump stays on the cross and that the chain has room.
    #[inline]
    pub(crate) const fn then_jump(self, direction: Direction) -> Self {
        debug_assert!(self.has_room());
        let hop = (direction as u64) << (PATH_SHIFT + 3 * self.jumps());
        Self((self.0 | hop) + (1 << JUMPS_SHIFT))
    }

    pub(crate) const fn has_room(self) -> bool {
        self.jumps() < MAX_JUMPS
    }

    #[inline]
    pub(crate) const fn jumps(self) -> u32 {
        (self.0 as u32 % (1 << PATH_SHIFT)) >> JUMPS_SHIFT
    }

    #[inline]
    pub(crate) const fn direction(self, hop: u32) -> Direction {
        Direction::ALL[(self.0 >> (PATH_SHIFT + 3 * hop)) as usize % 8]
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
