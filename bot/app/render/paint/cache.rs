//! A bounded store of things that are slow to prepare.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

pub struct Cache<K, V> {
    capacity: usize,
    entries: Mutex<BTreeMap<K, Arc<V>>>,
}

impl<K: Ord, V> Cache<K, V> {
    pub const fn new(capacity: usize) -> Self {
        Self {
            capacity,
            entries: Mutex::new(BTreeMap::new()),
        }
    }

    /// Holds the lock while preparing, so that a burst of first pictures does the work once.
    pub fn get(&self, key: K, prepare: impl FnOnce() -> V) -> Arc<V> {
        let mut entries = self.entries.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(value) = entries.get(&key) {
            return Arc::clone(value);
        }
        if entries.len() >= self.capacity {
            entries.clear();
        }
        Arc::clone(entries.entry(key).or_insert(Arc::new(prepare())))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keeps_values_until_it_is_full() {
        let cache = Cache::new(2);
        assert_eq!(*cache.get(1, || "first"), "first");
        cache.get(2, || "second");
        assert_eq!(*cache.get(1, || "again"), "first");
        cache.get(3, || "third");
        assert_eq!(*cache.get(1, || "again"), "again");
    }
}
