//! The number by which Discord knows a post that is sent again.

use std::hash::{DefaultHasher, Hash, Hasher};

pub fn nonce(of: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    of.hash(&mut hasher);
    hasher.finish()
}
