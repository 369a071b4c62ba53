//! Slices, and the numbering of the flocks inside them.
//!
//! A flock's index is a mixed-radix number with one digit for each rank, rank 1 lowest: the
//! place of that rank's pattern among those with as many geese. A move changes one digit or two
//! adjacent ones, so it maps runs of consecutive indices to runs of consecutive indices.

use std::ops::Range;

use foxgeese_engine::Bitboard;

/// Where a rank lies in a bitboard.
#[derive(Clone, Copy)]
pub(super) struct Row {
    pub(super) shift: u32,
    pub(super) width: u32,
}

pub(super) const RANKS: usize = 7;

pub(super) const ROWS: [Row; RANKS] = {
    let mut rows = [Row { shift: 0, width: 0 }; RANKS];
    let mut rank = 0;
    while rank < RANKS {
        let points = Bitboard::CROSS.bits() & 0xFF << (8 * rank);
        rows[rank] = Row {
            shift: points.trailing_zeros(),
            width: points.count_ones(),
        };
        rank += 1;
    }
    rows
};

impl Row {
    #[inline]
    pub(super) const fn pattern(self, mask: u64) -> u64 {
        mask >> self.shift & ((1 << self.width) - 1)
    }

    /// The number of ways to put `geese` on this rank.
    #[inline]
    const fn radix(self, geese: u8) -> usize {
        match self.width {
            3 => [1, 3, 3, 1][geese as usize],
            _ => [1, 7, 21, 35, 35, 21, 7, 1][geese as usize],
        }
    }
}

/// For each pattern, its number of geese and its place among the patterns with as many.
const DIGITS: [(u8, u8); 128] = {
    let (mut digits, mut seen) = ([(0, 0); 128], [0; 8]);
    let mut pattern: usize = 0;
    while pattern < digits.len() {
        let geese = pattern.count_ones() as usize;
        digits[pattern] = (geese as u8, seen[geese]);
        seen[geese] += 1;
        pattern += 1;
    }
    digits
};

/// The digit of the pattern that `flock` has on a rank.
#[inline]
pub(super) fn digit(flock: u64, rank: usize) -> usize {
    DIGITS[ROWS[rank].pattern(flock) as usize % 128].1.into()
}

/// The flocks that have these numbers of geese on ranks 1 to 7.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Slice([u8; RANKS]);

/// Slices with as many geese and as far to go. None of them depends on another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Layer {
    pub(super) geese: u8,
    /// The forward steps that would put every goose on rank 7. No move raises it.
    pub(super) to_go: u8,
}

impl Slice {
    /// More than any `id`.
    pub(super) const IDS: usize = 4 * 4 * 8 * 8 * 8 * 4 * 4;

    /// Every slice, whatever its number of geese.
    pub(super) fn all() -> impl Iterator<Item = Self> {
        (0..Self::IDS).map(|mut id| {
            Self(ROWS.map(|row| {
                let base = row.width as usize + 1;
                let geese = id % base;
                id /= base;
                geese as u8
            }))
        })
    }

    #[inline]
    pub(super) fn id(self) -> usize {
        let rows = ROWS.iter().zip(self.0).rev();
        rows.fold(0, |id, (row, geese)| {
            id * (row.width as usize + 1) + usize::from(geese)
        })
    }

    #[inline]
    pub(super) fn of(flock: u64) -> Self {
        Self(ROWS.map(|row| DIGITS[row.pattern(flock) as usize].0))
    }

    pub(super) fn layer(self) -> Layer {
        let to_go = (0..RANKS as u8).rev().zip(self.0);
        Layer {
            geese: self.0.iter().sum(),
            to_go: to_go.map(|(ranks, geese)| ranks * geese).sum(),
        }
    }

    /// The number of flocks.
    pub(super) fn len(self) -> usize {
        self.span(0..RANKS)
    }

    /// The number of ways to fill `ranks`.
    pub(super) fn span(self, ranks: Range<usize>) -> usize {
        ranks.map(|rank| ROWS[rank].radix(self.0[rank])).product()
    }

    #[inline]
    pub(super) fn index(self, flock: u64) -> usize {
        self.index_within(0..RANKS, flock)
    }

    /// The number that the digits of `ranks` make by themselves.
    #[inline]
    pub(super) fn index_within(self, ranks: Range<usize>, flock: u64) -> usize {
        ranks.rev().fold(0, |index, rank| {
            index * ROWS[rank].radix(self.0[rank]) + digit(flock, rank)
        })
    }

    /// Every flock, in the order of their indices.
    pub(super) fn flocks(self) -> Vec<u64> {
        self.fillings(0..RANKS)
    }

    /// Every way to fill `ranks`, in the order of `index_within`.
    pub(super) fn fillings(self, ranks: Range<usize>) -> Vec<u64> {
        ranks.fold(vec![0], |lower, rank| {
            let (row, geese) = (ROWS[rank], self.0[rank]);
            let mut fillings = Vec::with_capacity(lower.len() * row.radix(geese));
            for pattern in (0..1 << row.width).filter(|&p: &u64| p.count_ones() == geese.into()) {
                fillings.extend(lower.iter().map(|low| low | pattern << row.shift));
            }
            fillings
        })
    }

    /// The slice after a goose on `rank` is captured.
    pub(super) fn after_capture(mut self, rank: usize) -> Option<Self> {
        self.0[rank] = self.0[rank].checked_sub(1)?;
        Some(self)
    }

    /// The slice after a goose on `rank` steps forward.
    pub(super) fn after_advance(self, rank: usize) -> Option<Self> {
        let mut next = self.after_capture(rank)?;
        let ahead = next.0.get_mut(rank + 1)?;
        *ahead += 1;
        (u32::from(*ahead) <= ROWS[rank + 1].width).then_some(next)
    }
}

/// Each set bit of `mask` by itself.
#[inline]
pub(super) fn bits(mut mask: u64) -> impl Iterator<Item = u64> {
    std::iter::from_fn(move || {
        let bit = mask & mask.wrapping_neg();
        mask ^= bit;
        (bit != 0).then_some(bit)
    })
}

/// One kind of move, applied to every flock of a slice at once.
pub(super) struct Sweep {
    /// The number of consecutive indices that one move keeps consecutive.
    run: usize,
    /// The spans of the changed digits, before and after.
    spans: (usize, usize),
    /// The changed digits before and after, and the point that the move concerns.
    moves: Vec<(usize, usize, u64)>,
}

impl Sweep {
    /// `moves` gives, for a filling of `ranks`, each move's resulting filling and its point.
    pub(super) fn new<I: Iterator<Item = (u64, u64)>>(
        from: Slice,
        to: Slice,
        ranks: Range<usize>,
        moves: impl Fn(u64) -> I,
    ) -> Self {
        let mut list = Vec::new();
        for (before, filling) in from.fillings(ranks.clone()).into_iter().enumerate() {
            for (after, point) in moves(filling) {
                list.push((before, to.index_within(ranks.clone(), after), point));
            }
        }
        Self {
            run: from.span(0..ranks.start),
            spans: (from.span(ranks.clone()), to.span(ranks)),
            moves: list,
        }
    }

    /// Replaces each of `parents` by `merge(parent, child, point)`, for each of its moves.
    #[inline]
    pub(super) fn apply<T: Copy>(
        &self,
        parents: &mut [T],
        children: &[T],
        merge: impl Fn(T, T, u64) -> T,
    ) {
        let run = self.run;
        let parents = parents.chunks_exact_mut(self.spans.0 * run);
        for (parents, children) in parents.zip(children.chunks_exact(self.spans.1 * run)) {
            for &(before, after, point) in &self.moves {
                let parents = &mut parents[before * run..][..run];
                for (parent, &child) in parents.iter_mut().zip(&children[after * run..][..run]) {
                    *parent = merge(*parent, child, point);
                }
            }
        }
    }
}
