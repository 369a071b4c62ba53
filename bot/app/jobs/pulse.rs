//! Noticing when players cannot move, so that nobody loses on time by it.

use std::time::Duration;

use tokio::time::Instant;

use crate::discord::Bot;

/// After a crash, players gain at most this much beyond the real downtime.
const BEAT_EVERY: Duration = Duration::from_secs(10);

pub struct Pulse<'a> {
    bot: &'a Bot,
    /// When players were last known to be able to move.
    last_alive: Instant,
    in_outage: bool,
    database_failing: bool,
}

impl<'a> Pulse<'a> {
    pub fn new(bot: &'a Bot) -> Self {
        Self {
            bot,
            last_alive: Instant::now(),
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
            self.last_alive = Instant::now();
        }
        written.is_ok()
    }
}
