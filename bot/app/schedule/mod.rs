//! The jobs that fall due without a click, and the time lost to outages, as plain types. No I/O.

mod downtime;
mod due;
#[cfg(test)]
mod tests;

pub use downtime::{ANSWER_TIME, CHECK_EVERY, Downtime, LATEST_START, TapStep};
pub use due::{Due, GameJob, Job, JobKind, JobTarget, ServerJob};
