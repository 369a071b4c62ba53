//! How long a server's work waits after Discord did not take it.

use std::time::Duration;

#[derive(Clone, Copy, Debug)]
pub enum Backoff {
    /// It may pass by itself, and Discord has asked for this pause.
    Transient(Duration),
    /// It lasts until somebody in the server puts it right, which the bot is not told of.
    Refused,
}

impl Backoff {
    /// It doubles with each of the `earlier` failures in a row.
    pub fn pause(self, earlier: u32) -> Duration {
        let doubled = |first: Duration, longest| (first * (1 << earlier.min(16))).min(longest);
        match self {
            Self::Transient(asked) => {
                doubled(Duration::from_secs(2), Duration::from_mins(5)).max(asked)
            }
            Self::Refused => doubled(Duration::from_mins(10), Duration::from_hours(24)),
        }
    }
}
