//! Sharing out the machine: thread pools for heavy work, claims on work under way, and each member's share.

mod claims;
mod pool;
mod share;

pub use claims::{Claim, Claims};
pub use pool::{Full, ThreadPools};
pub use share::{Queue, Share, Shares};
