//! Sharing out the machine: bounded lanes for heavy work, claims on work under way, and each member's share.

mod claims;
mod lane;
mod share;

pub use claims::{Claim, Claims};
pub use lane::{Full, Lanes};
pub use share::{Queue, Share, Shares};
