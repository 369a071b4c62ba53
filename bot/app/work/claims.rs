//! A set of things being worked on, so that nobody starts the same work twice.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::hash::Hash;
use std::sync::Arc;

use parking_lot::Mutex;
use tokio_util::sync::CancellationToken;

/// Each token is cancelled when its work ends.
pub struct Claims<K>(Arc<Mutex<HashMap<K, CancellationToken>>>);

/// A claim is released when it is dropped, so also by a panic.
pub struct Claim<K: Eq + Hash> {
    claims: Claims<K>,
    key: K,
}

impl<K: Copy + Eq + Hash> Claims<K> {
    /// Claims `key`. If it is taken, the error is a future that resolves when it is released.
    pub fn claim(&self, key: K) -> Result<Claim<K>, impl Future<Output = ()> + use<K>> {
        match self.0.lock().entry(key) {
            Entry::Occupied(taken) => return Err(taken.get().clone().cancelled_owned()),
            Entry::Vacant(free) => free.insert(CancellationToken::new()),
        };
        Ok(Claim {
            claims: Self(Arc::clone(&self.0)),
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
        if let Some(done) = self.claims.0.lock().remove(&self.key) {
            done.cancel();
        }
    }
}
