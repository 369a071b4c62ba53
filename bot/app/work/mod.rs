//! Thread pools for heavy work, claims on work in progress, and fair queueing between members.

mod claims;
mod pool;
mod share;

pub use claims::{Claim, Claims};
pub use pool::{Full, ThreadPools};
pub use share::{Queue, Share, Shares};
