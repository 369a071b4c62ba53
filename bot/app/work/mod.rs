//! Sharing out the machine: bounded lanes for heavy work, claims on work in hand, and each user's queue.

mod claims;
mod lane;
mod user_queue;

pub use claims::{Claim, Claims};
pub use lane::{Full, Lanes};
pub use user_queue::UserQueues;
