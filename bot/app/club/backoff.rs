//! How long a server's job waits for its retry after a request to Discord failed.

use std::time::Duration;

#[derive(Clone, Copy, Debug)]
pub enum Backoff {
    /// The failure may clear by itself. The field is the delay that Discord asked for.
    Transient(Duration),
    /// The failure lasts until somebody in the server fixes it, which the bot is not told of.
    Refused,
}

impl Backoff {
    /// The delay before the retry, which doubles with each of the `earlier` failures in a row.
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
