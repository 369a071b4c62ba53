//! The moves that leave a slice. Each resets the draw count, so their values are final.

use foxgeese_engine::{Bitboard, RuleSet};

use super::entry::Entry;
use super::slice::{RANKS, Slice, Sweep, bits};

/// The better for the geese of `best` and a step to `to`, which a fox standing there blocks.
#[inline]
pub(super) fn or_step(best: Entry, child: Entry, to: u64) -> Entry {
    best & (child | Entry::on(to))
}

/// For each flock, the geese's best forward step. `fox_to_move` gives a solved slice's entries.
pub(super) fn best_advances<T: AsRef<[Entry]>, E>(
    slice: Slice,
    flocks: &[u64],
    fox_to_move: impl Fn(Slice) -> Result<T, E>,
) -> Result<Vec<Entry>, E> {
    let mut best: Vec<Entry> = flocks.iter().map(|&flock| Entry::beside(flock)).collect();
    for rank in 0..RANKS {
        if let Some(next) = slice.after_advance(rank) {
            let sweep = Sweep::new(slice, next, rank..rank + 2, |geese| {
                let ahead = Bitboard::CROSS.bits() & 0xFF << (8 * (rank + 1));
                bits(geese << 8 & ahead & !geese).map(move |to| (geese ^ to ^ to >> 8, to))
            });
            sweep.apply(&mut best, fox_to_move(next)?.as_ref(), or_step);
        }
    }
    Ok(best)
}

/// For each flock, the fox's best capture; points under geese are not yet cleared.
/// `geese_to_move` gives a solved slice's entries.
pub(super) fn best_captures<E>(
    slice: Slice,
    flocks: &[u64],
    geese_to_move: impl Fn(Slice) -> Result<Vec<Entry>, E>,
) -> Result<Vec<Entry>, E> {
    if slice.layer().geese == RuleSet::Classic.rules().fewest_geese {
        return Ok(flocks.iter().map(|&flock| any_capture(flock)).collect());
    }
    let mut best = vec![Entry::GEESE_WIN; flocks.len()];
    for rank in 0..RANKS {
        if let Some(next) = slice.after_capture(rank) {
            let sweep = Sweep::new(slice, next, rank..rank + 1, |geese| {
                bits(geese).map(move |goose| (geese ^ goose, goose))
            });
            sweep.apply(&mut best, &geese_to_move(next)?, |best, child, goose| {
                best | child.across(goose)
            });
        }
    }
    Ok(best)
}

/// A win for the fox wherever it has a jump.
pub(super) fn any_capture(flock: u64) -> Entry {
    let empty = Bitboard::CROSS.bits() & !flock;
    let along = |step: u32| (empty << step & flock) << step | (empty >> step & flock) >> step;
    Entry::on(along(1) | along(8))
}
