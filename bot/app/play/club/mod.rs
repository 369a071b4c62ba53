//! A server's jobs: the daily post, closing a month and posting its podium, and the champion's role.

mod posts;
mod role;
mod schedule;

pub(super) use schedule::{plan, schedule_all};
