//! How long the bot pauses between polls, requests and retries.

use std::time::Duration;

/// Tests shorten the pauses that the bot chooses itself. Time limits and Discord's waits stay real.
#[derive(Clone, Copy, Debug)]
pub struct Pauses {
    divisor: u32,
}

impl Pauses {
    pub const REAL: Self = Self { divisor: 1 };
    pub const SHORT: Self = Self { divisor: 10 };

    pub fn of(self, real: Duration) -> Duration {
        real / self.divisor
    }
}
