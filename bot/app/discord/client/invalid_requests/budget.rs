//! How many more invalid requests each server may cause.

use std::collections::VecDeque;
use std::time::Duration;

use super::{Target, is_within};
use crate::basics::Timestamp;

/// Discord bans an address after 10,000 invalid requests in this time.
const WINDOW: Duration = Duration::from_mins(10);
/// The total stays under 1,000, even with the requests that are in flight at this limit.
const LIMIT: usize = 800;

/// Requests that are likelier to work may go on for longer, so that refusals in one of a server's
/// channels do not stop its others.
#[derive(Clone, Copy)]
pub enum Priority {
    Unproven,
    Proven,
    /// An interaction's first answer cannot be sent later.
    Callback,
}

/// The invalid requests of the last ten minutes, oldest first.
#[derive(Default)]
pub struct Budget(VecDeque<(Timestamp, Target)>);

impl Budget {
    /// An account's share is a fraction of what is left. So shares shrink as the budget is spent,
    /// and an account that has spent nothing is the last to be stopped.
    pub fn allows(&mut self, account: Target, priority: Priority, now: Timestamp) -> bool {
        while (self.0.front()).is_some_and(|&(at, _)| !is_within(at, WINDOW, now)) {
            self.0.pop_front();
        }
        let parts = match priority {
            Priority::Unproven => 8,
            Priority::Proven => 4,
            Priority::Callback => 2,
        };
        let spent = self.0.iter().filter(|(_, by)| *by == account).count();
        spent * parts < LIMIT.saturating_sub(self.0.len())
    }

    pub fn spend(&mut self, account: Target, now: Timestamp) {
        self.0.push_back((now, account));
    }
}
