//! Backs values up inside one slice, from the draw limit toward a fresh count.

use foxgeese_engine::Bitboard;

use super::entry::Entry;
use super::exits::{any_capture, or_step};
use super::slice::{RANKS, ROWS, Slice, Sweep, bits, digit};

/// When more than one flock in this many has changed, sweeping them all is the faster way.
const SWEEP_RATIO: usize = 24;

/// A slice, and the values of the moves that leave it.
pub(super) struct Problem<'a> {
    pub(super) slice: Slice,
    pub(super) flocks: &'a [u64],
    pub(super) advances: &'a [Entry],
    pub(super) captures: &'a [Entry],
}

pub(super) struct Solution {
    /// The geese are to move, with the plies that were asked for.
    pub(super) geese_to_move: Vec<Entry>,
    /// The fox is to move, with one ply more.
    pub(super) fox_to_move: Vec<Entry>,
    /// A number of plies beyond which more change nothing, if the backup got that far.
    pub(super) settled: Option<u8>,
}

/// The fox's best move, given the same flock's entry with the geese to move.
#[inline]
pub(super) fn fox_ply(flock: u64, geese_to_move: Entry, capture: Entry) -> Entry {
    (geese_to_move.spread(1) | capture) & Entry::beside(flock)
}

/// Each sideways step of `geese`: the flock after it, and its destination.
#[inline]
fn sideways(geese: u64) -> impl Iterator<Item = (u64, u64)> {
    let empty = Bitboard::CROSS.bits() & !geese;
    let left = bits(geese >> 1 & empty).map(move |to| (geese ^ to ^ to << 1, to));
    left.chain(bits(geese << 1 & empty).map(move |to| (geese ^ to ^ to >> 1, to)))
}

impl Problem<'_> {
    /// The values with the geese to move and `plies` left before the draw.
    pub(super) fn solve(&self, plies: u8) -> Solution {
        let sweeps: Vec<Sweep> = (0..RANKS)
            .map(|rank| Sweep::new(self.slice, self.slice, rank..rank + 1, sideways))
            .collect();
        let neighbours = Neighbours::new(self.slice);
        let (mut geese, mut fox) = self.at_the_limit(plies);
        let mut changed: Vec<u32> = (0..fox.len() as u32).collect();
        let mut stale = vec![0_u64; fox.len().div_ceil(64)];
        let mut revisited: Vec<u32> = Vec::new();

        for left in (2 - plies % 2..=plies).step_by(2) {
            revisited.clear();
            if changed.len() * SWEEP_RATIO > fox.len() {
                geese.copy_from_slice(self.advances);
                for sweep in &sweeps {
                    sweep.apply(&mut geese, &fox, or_step);
                }
                self.answer(0..fox.len() as u32, &geese, &mut fox, &mut changed);
            } else {
                for &at in &changed {
                    let mark = |next: usize, _| stale[next / 64] |= 1 << (next % 64);
                    neighbours.visit(at as usize, self.flocks[at as usize], mark);
                }
                for at in drain(&mut stale) {
                    if geese[at].has_draw() {
                        let mut best = self.advances[at];
                        let try_step = |next: usize, to| best = or_step(best, fox[next], to);
                        neighbours.visit(at, self.flocks[at], try_step);
                        if best != std::mem::replace(&mut geese[at], best) {
                            revisited.push(at as u32);
                        }
                    }
                }
                self.answer(revisited.iter().copied(), &geese, &mut fox, &mut changed);
            }
            if changed.is_empty() {
                return Solution {
                    geese_to_move: geese,
                    fox_to_move: fox,
                    settled: Some(left),
                };
            }
        }
        Solution {
            geese_to_move: geese,
            fox_to_move: fox,
            settled: None,
        }
    }

    /// The starting values. Whoever is to move when the plies run out has a draw if they have
    /// any move at all. That is the fox if `plies` is odd, and else the geese, a ply later.
    fn at_the_limit(&self, plies: u8) -> (Vec<Entry>, Vec<Entry>) {
        let flocks = self.flocks.iter().zip(self.captures);
        if plies % 2 == 1 {
            let fox = flocks.map(|(&flock, _)| {
                fox_ply(flock, Entry::beside(flock), any_capture(flock)).at_best_drawn()
            });
            return (vec![Entry::DRAW; self.flocks.len()], fox.collect());
        }
        flocks
            .map(|(&flock, &capture)| {
                let open = (flock << 8 | flock << 1 | flock >> 1) & Bitboard::CROSS.bits() & !flock;
                let stuck = bits(open).fold(Entry::FOX_WINS, |e, to| or_step(e, Entry::DRAW, to));
                let geese = stuck & Entry::beside(flock);
                (geese, fox_ply(flock, geese, capture))
            })
            .unzip()
    }

    /// Backs up the fox's ply for some flocks, and lists those that change.
    #[inline]
    fn answer(
        &self,
        indices: impl Iterator<Item = u32>,
        geese: &[Entry],
        fox: &mut [Entry],
        changed: &mut Vec<u32>,
    ) {
        changed.clear();
        changed.extend(indices.filter(|&at| {
            let at = at as usize;
            let best = fox_ply(self.flocks[at], geese[at], self.captures[at]);
            best != std::mem::replace(&mut fox[at], best)
        }));
    }
}

/// The indices in a bit set, which is left empty.
fn drain(set: &mut [u64]) -> impl Iterator<Item = usize> {
    set.iter_mut().enumerate().flat_map(|(word, members)| {
        bits(std::mem::take(members)).map(move |bit| 64 * word + bit.trailing_zeros() as usize)
    })
}

/// For each rank and pattern, the sideways steps: the change in index, and the destination.
struct Neighbours([Vec<Vec<(isize, u64)>>; RANKS]);

impl Neighbours {
    fn new(slice: Slice) -> Self {
        Self(std::array::from_fn(|rank| {
            let stride = slice.span(0..rank) as isize;
            let mut steps = vec![Vec::new(); 1 << ROWS[rank].width];
            for geese in slice.fillings(rank..rank + 1) {
                let shift = |after| digit(after, rank) as isize - digit(geese, rank) as isize;
                steps[ROWS[rank].pattern(geese) as usize] = sideways(geese)
                    .map(|(after, to)| (shift(after) * stride, to))
                    .collect();
            }
            steps
        }))
    }

    /// Calls `visit` with the index after each sideways step, and the step's destination.
    #[inline]
    fn visit(&self, at: usize, flock: u64, mut visit: impl FnMut(usize, u64)) {
        for (row, steps) in ROWS.iter().zip(&self.0) {
            for &(shift, to) in &steps[row.pattern(flock) as usize] {
                visit(at.wrapping_add_signed(shift), to);
            }
        }
    }
}
