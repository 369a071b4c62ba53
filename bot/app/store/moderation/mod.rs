//! Bars, and the log of what moderators have done.

pub(super) mod bars;
mod log;
