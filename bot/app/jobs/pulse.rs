//! Noticing when players cannot move, so that nobody loses on time by it.

use std::time::{Duration, Instant, SystemTime};

use crate::discord::Bot;

/// After a crash, players gain at most this much beyond the real downtime.
const BEAT_EVERY: Duration = Duration::from_secs(10);

/// The steady clock stops while the machine is suspended, and the wall clock can be set back.
struct Stopwatch(Instant, SystemTime);

impl Stopwatch {
    fn start() -> Self {
        Self(Instant::now(), SystemTime::now())
    }

    fn elapsed(&self) -> Duration {
        self.0.elapsed().max(self.1.elapsed().unwrap_or_default())
    }
}

pub struct Pulse<'a> {
    bot: &'a Bot,
    /// When players were last known to be able to move.
    last_alive: Stopwatch,
    in_outage: bool,
    database_failing: bool,
}

impl<'a> Pulse<'a> {
    pub fn new(bot: &'a Bot) -> Self {
        Self {
            bot,
            last_alive: Stopwatch::start(),
            in_outage: true,
            database_failing: false,
        }
    }

    /// Says whether players can move: the gateway is up and the database takes writes.
    pub async fn beat(&mut self) -> bool {
        let silence = self.last_alive.elapsed();
        if !self.bot.is_connected() {
            self.in_outage = true;
            return false;
        }
        // A long silence with no sign of trouble means that the process was frozen.
        let written = if self.in_outage || silence >= BEAT_EVERY * 3 {
            self.bot.host.make_up_for(silence).await
        } else if silence >= BEAT_EVERY {
            self.bot.host.mark_alive().await
        } else {
            return true;
        };
        self.in_outage = written.is_err();
        match (self.database_failing, &written) {
            (false, Err(error)) => {
                tracing::error!(%error, "the database takes no writes; deadlines are on hold")
            }
            (true, Ok(())) => tracing::info!("the database takes writes again"),
            _ => {}
        }
        self.database_failing = written.is_err();
        if written.is_ok() {
            self.last_alive = Stopwatch::start();
        }
        written.is_ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_suspension_counts_as_silence_and_a_clock_set_back_does_not() {
        let hour = Duration::from_hours(1);
        assert!(Stopwatch(Instant::now(), SystemTime::now() - hour).elapsed() >= hour);
        assert!(Stopwatch(Instant::now(), SystemTime::now() + hour * 2).elapsed() < hour);
    }
}
