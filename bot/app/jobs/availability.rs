//! The one place that decides whether the bot can serve: the gateway, REST and the database.
//!
//! A deadline is enforced only once all three are known to have worked after it passed. When they
//! work again after an outage, all the time since they were last known to work is given back.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::{Duration, Instant, SystemTime};

use parking_lot::Mutex;
use tokio::time::{sleep, timeout};

use crate::basics::Timestamp;
use crate::discord::{Bot, Failure};
use crate::play::{self, Error};

const TICK: Duration = Duration::from_millis(100);
const CHECK_EVERY: Duration = Duration::from_secs(10);
/// Between heartbeats that we send out of turn. Discord allows two frames a second.
const CONFIRM_AT_MOST_EVERY: Duration = Duration::from_millis(600);
const RECHECK_AFTER: Duration = Duration::from_secs(2);
/// Longer than any check takes. Such a silence means that the process was frozen.
const FROZEN: Duration = Duration::from_secs(40);
/// A probe is a real write, so its result is reused, and eager polling cannot slow the games.
const PROBE_LIFE: Duration = Duration::from_millis(500);
const PROBE_TIME_LIMIT: Duration = Duration::from_secs(2);

/// Why players cannot move.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
enum Outage {
    #[error("the gateway is down")]
    Gateway,
    #[error("{0}")]
    Rest(Failure),
    #[error("Discord takes no answers to commands and clicks")]
    Callbacks,
    #[error("{0}")]
    Database(String),
    #[error("the process stood still")]
    Frozen,
}

struct State {
    /// Players are known to have been able to move until then.
    served_until: Timestamp,
    outage: Option<Outage>,
    confirmation_wanted: bool,
}

/// What `/healthz` reports. An error names its cause.
pub struct Health {
    pub gateway: bool,
    pub discord: Result<(), String>,
    pub database: Result<(), String>,
}

pub struct Availability {
    bot: Arc<Bot>,
    state: Mutex<State>,
    last_probe: tokio::sync::Mutex<Option<(Instant, Result<(), String>)>>,
}

impl Availability {
    pub fn new(bot: &Arc<Bot>) -> Self {
        let state = State {
            served_until: bot.service.now(),
            outage: Some(Outage::Gateway),
            confirmation_wanted: false,
        };
        Self {
            bot: Arc::clone(bot),
            state: Mutex::new(state),
            last_probe: Default::default(),
        }
    }

    /// Deadlines up to this time may be enforced; during an outage, none.
    pub fn served_until(&self) -> Option<Timestamp> {
        let state = self.state.lock();
        state.outage.is_none().then_some(state.served_until)
    }

    /// Whether boards and notices are worth sending.
    pub fn can_send(&self) -> bool {
        matches!(self.state.lock().outage, None | Some(Outage::Callbacks))
    }

    /// Has `served_until` brought up to now, for a deadline that waits.
    pub fn ask_for_confirmation(&self) {
        self.state.lock().confirmation_wanted = true;
    }

    pub async fn health(&self) -> Health {
        let database = self.probe_database().await;
        let discord = match &self.state.lock().outage {
            Some(outage @ (Outage::Rest(_) | Outage::Callbacks)) => Err(outage.to_string()),
            _ => Ok(()),
        };
        Health {
            gateway: self.bot.gateway.shards.are_up(),
            discord,
            database,
        }
    }

    /// Gives back the time since the last run.
    pub async fn take_up(&self) -> play::Result<()> {
        self.state.lock().served_until = self.bot.service.wake_up().await?;
        Ok(())
    }

    pub(super) async fn watch(&self) -> Infallible {
        let mut checked: Option<Stopwatch> = None;
        loop {
            let silence = checked.as_ref().map_or(CHECK_EVERY, Stopwatch::elapsed);
            if !self.bot.gateway.shards.are_up() {
                self.begin(Outage::Gateway);
                checked = None;
            } else if silence >= self.time_between_checks() {
                if silence >= FROZEN {
                    self.begin(Outage::Frozen);
                }
                checked = Some(Stopwatch::start());
                if let Err(outage) = self.check().await {
                    self.begin(outage);
                }
            }
            sleep(TICK).await;
        }
    }

    fn time_between_checks(&self) -> Duration {
        match &*self.state.lock() {
            State {
                outage: Some(Outage::Rest(Failure::Unauthorised)),
                ..
            } => CHECK_EVERY,
            State {
                outage: Some(_), ..
            } => RECHECK_AFTER,
            State {
                confirmation_wanted: true,
                ..
            } => CONFIRM_AT_MOST_EVERY,
            State { .. } => CHECK_EVERY,
        }
    }

    async fn check(&self) -> Result<(), Outage> {
        let (service, shards, asked_at) = (
            &self.bot.service,
            &self.bot.gateway.shards,
            self.bot.service.now(),
        );
        let (before, was_out, confirm) = {
            let mut state = self.state.lock();
            (
                state.served_until,
                state.outage.is_some(),
                std::mem::take(&mut state.confirmation_wanted),
            )
        };
        if (confirm || was_out) && !shards.confirm().await {
            return Err(Outage::Gateway);
        }
        self.bot.rest.probe().await.map_err(Outage::Rest)?;
        if self.bot.rest.are_callbacks_failing() {
            return Err(Outage::Callbacks);
        }
        let served_until = asked_at.min(shards.all_heard_at().ok_or(Outage::Gateway)?);
        let written = match shards.take_drop() || was_out {
            true => service.make_up_for(before, served_until).await,
            false => service.mark_alive(served_until).await,
        };
        written.map_err(|error| Outage::Database(error.to_string()))?;
        let mut state = self.state.lock();
        state.served_until = served_until;
        if state
            .outage
            .take()
            .is_some_and(|ended| ended != Outage::Gateway)
        {
            tracing::info!(given_back = ?served_until.since(before), "serving again");
        }
        Ok(())
    }

    fn begin(&self, outage: Outage) {
        let mut state = self.state.lock();
        let is_new = state.outage.as_ref().map(std::mem::discriminant)
            != Some(std::mem::discriminant(&outage));
        // The gateway logs its own troubles.
        if is_new && outage != Outage::Gateway {
            tracing::error!(cause = %outage, "players cannot move, so deadlines are on hold");
        }
        state.outage = Some(outage);
    }

    async fn probe_database(&self) -> Result<(), String> {
        let mut last = self.last_probe.lock().await;
        if let Some((_, known)) = last.as_ref().filter(|(at, _)| at.elapsed() < PROBE_LIFE) {
            return known.clone();
        }
        // In a task, since a write that is cut short could fail the moves that share its commit.
        let service = Arc::clone(&self.bot.service);
        let probe = tokio::spawn(async move { service.probe_database().await });
        let probed = match timeout(PROBE_TIME_LIMIT, probe).await {
            Ok(Ok(Ok(()))) => Ok(()),
            Ok(Ok(Err(Error::Fault(error)))) => Err(error.root_cause().to_string()),
            _ => Err("a write did not finish in time".to_owned()),
        };
        last.insert((Instant::now(), probed)).1.clone()
    }
}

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
