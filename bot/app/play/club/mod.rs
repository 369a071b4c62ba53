//! A server's own work: the daily post, the close of a month with its podium, and the champion's role.

mod planning;
mod posts;
mod role;

pub(super) use planning::{plan, plan_all};
