//! The transposition table.

use crate::chance::scramble;

/// How a stored score relates to the true one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Bound {
    #[default]
    Exact,
    AtLeast,
    AtMost,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Entry {
    /// The whole position, so that there are no false hits. No position has the key 0.
    pub(super) key: u64,
    pub(super) score: i16,
    /// The best move's place in the order of generation.
    pub(super) best: u16,
    pub(super) quiet_plies: u16,
    pub(super) depth: u8,
    pub(super) bound: Bound,
}

const MAX_ENTRIES: u64 = 1 << 18;
const _: () = assert!(MAX_ENTRIES as usize * size_of::<Entry>() == 4 << 20);

pub(super) struct Table(Vec<Entry>);

impl Table {
    /// An empty table, no larger than a search of `nodes` can fill.
    pub(super) fn for_budget(nodes: u64) -> Self {
        let entries = (nodes / 2).clamp(64, MAX_ENTRIES).next_power_of_two();
        Self(vec![Entry::default(); entries as usize])
    }

    #[inline]
    pub(super) fn get(&self, key: u64) -> Option<Entry> {
        Some(self.0[self.slot(key)]).filter(|entry| entry.key == key)
    }

    #[inline]
    pub(super) fn put(&mut self, entry: Entry) {
        let slot = self.slot(entry.key);
        self.0[slot] = entry;
    }

    #[inline]
    fn slot(&self, key: u64) -> usize {
        scramble(key) as usize & (self.0.len() - 1)
    }
}
