//! A set of things being worked on, so that nobody starts the same work twice.

use std::collections::HashSet;
use std::hash::Hash;
use std::sync::Arc;

use parking_lot::Mutex;

pub struct Claims<K>(Arc<Mutex<HashSet<K>>>);

/// Released when dropped, so also by a panic.
pub struct Claim<K: Eq + Hash> {
    claims: Arc<Mutex<HashSet<K>>>,
    key: K,
}

impl<K: Copy + Eq + Hash> Claims<K> {
    /// `None` if somebody else has it.
    pub fn claim(&self, key: K) -> Option<Claim<K>> {
        let free = self.0.lock().insert(key);
        free.then(|| Claim {
            claims: Arc::clone(&self.0),
            key,
        })
    }
}

impl<K> Default for Claims<K> {
    fn default() -> Self {
        Self(Arc::default())
    }
}

impl<K: Eq + Hash> Drop for Claim<K> {
    fn drop(&mut self) {
        self.claims.lock().remove(&self.key);
    }
}
