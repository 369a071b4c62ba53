//! A server's own work: the daily post, the close of a month with its podium, and the champion's role.

mod posts;
mod role;
mod schedule;

pub(super) use schedule::{plan, schedule_all};
