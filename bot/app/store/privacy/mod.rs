//! Exporting and deleting a person's data.

mod delete;
pub(super) mod deletions;
pub(super) mod export;
mod kept_limits;
pub(super) mod keyed_hash;
