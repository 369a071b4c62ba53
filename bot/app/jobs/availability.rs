//! Checks whether the bot can serve players, and refunds the time in which it could not.
//!
//! `schedule::Downtime` tracks the lost time. This file checks the gateway, REST and the database for it, and
//! watches for pauses of the process.

use std::convert::Infallible;
use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant, SystemTime};

use parking_lot::Mutex;
use tokio::time::{sleep, timeout};

use crate::basics::Timestamp;
use crate::discord::{Bot, Failure};
use crate::play::{self, Error};
use crate::schedule::{ANSWER_TIME, CHECK_EVERY, Downtime, TapStep};

const TICK: Duration = Duration::from_millis(100);
/// While no deadline runs, only `/healthz` needs the checks.
const IDLE_CHECK_EVERY: Duration = Duration::from_secs(10);
/// Each check sends a heartbeat, and Discord allows two frames a second.
const CONFIRM_AT_MOST_EVERY: Duration = Duration::from_millis(600);
const RECHECK_AFTER: Duration = Duration::from_secs(1);
/// A probe is a real write, so its result is reused, and eager polling cannot slow the games.
const PROBE_TTL: Duration = Duration::from_millis(500);
const PROBE_TIME_LIMIT: Duration = Duration::from_secs(2);

/// Why players cannot move.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
enum Outage {
    #[error("the gateway is down")]
    Gateway,
    #[error("{0}")]
    Rest(Failure),
    #[error("Discord answers too slowly")]
    Slow,
    #[error("{0}")]
    Database(String),
}

impl From<Error> for Outage {
    fn from(error: Error) -> Self {
        Self::Database(error.to_string())
    }
}

/// What `/healthz` reports. An error names its cause.
pub struct Health {
    pub gateway: bool,
    pub discord: Result<(), String>,
    pub database: Result<(), String>,
}

pub struct Availability {
    bot: Arc<Bot>,
    /// Why the last check failed.
    outage: Mutex<Option<Outage>>,
    check_requested: AtomicBool,
    last_probe: tokio::sync::Mutex<Option<(Instant, Result<(), String>)>>,
}

impl Availability {
    pub fn new(bot: &Arc<Bot>) -> Self {
        Self {
            bot: Arc::clone(bot),
            outage: Mutex::new(Some(Outage::Gateway)),
            check_requested: AtomicBool::new(false),
            last_probe: Default::default(),
        }
    }

    /// Deadlines up to this time may be enforced; during an outage, none.
    pub fn served_until(&self) -> Option<Timestamp> {
        let now = self.bot.play.now();
        self.bot.downtime.lock().served_until(now)
    }

    /// Whether boards and notices are worth sending.
    pub fn can_send(&self) -> bool {
        matches!(*self.outage.lock(), None | Some(Outage::Slow))
    }

    /// Requests an early check, so that `served_until` catches up with a waiting deadline.
    pub fn request_check(&self) {
        self.check_requested.store(true, Relaxed);
    }

    pub async fn health(&self) -> Health {
        let probed = self.probe_database().await;
        let (outage, now) = (self.outage.lock().clone(), self.bot.play.now());
        let keeps_failing = |step| self.bot.downtime.lock().keeps_failing(step, now);
        Health {
            gateway: self.bot.gateway.shards.are_connected(),
            discord: match &outage {
                Some(outage @ (Outage::Rest(_) | Outage::Slow)) => Err(outage.to_string()),
                _ if keeps_failing(TapStep::Answer) => {
                    Err("Discord takes no answers to commands and clicks".to_owned())
                }
                _ => Ok(()),
            },
            database: probed.and(match outage {
                Some(Outage::Database(cause)) => Err(cause),
                _ if keeps_failing(TapStep::Store) => Err("moves cannot be stored".to_owned()),
                _ => Ok(()),
            }),
        }
    }

    /// Refunds the time since the process last ran.
    pub async fn credit_downtime(&self) -> play::Result<()> {
        let started = self.bot.play.schedule.credit_downtime().await?;
        *self.bot.downtime.lock() = Downtime::new(started);
        Ok(())
    }

    pub(super) async fn watch(&self) -> Infallible {
        tokio::select! {
            // A pause has to be noted before the check that follows it ends.
            biased;
            never = self.watch_for_pauses() => never,
            never = self.keep_checking() => never,
        }
    }

    async fn watch_for_pauses(&self) -> Infallible {
        let mut last = self.stopwatch();
        loop {
            sleep(TICK).await;
            let next = self.stopwatch();
            self.bot.downtime.lock().paused(last.until(&next));
            last = next;
        }
    }

    async fn keep_checking(&self) -> Infallible {
        let (mut checked, mut looked): (Option<Instant>, _) = (None, Instant::now());
        loop {
            let waited = checked.map_or(IDLE_CHECK_EVERY, |at| at.elapsed());
            let mut is_due = waited >= self.time_between_checks();
            if !is_due && self.outage.lock().is_none() && looked.elapsed() >= CHECK_EVERY {
                looked = Instant::now();
                is_due = self.bot.play.schedule.has_deadlines().await.unwrap_or(true);
            }
            if self.has_lost_gateway() {
                self.begin(Outage::Gateway);
                checked = None;
            } else if is_due {
                (checked, looked) = (Some(Instant::now()), Instant::now());
                if let Err(outage) = self.check().await {
                    self.begin(outage);
                }
            }
            self.bot.pause(TICK).await;
        }
    }

    fn has_lost_gateway(&self) -> bool {
        let shards = &self.bot.gateway.shards;
        shards.take_disconnected() || !shards.are_connected()
    }

    fn time_between_checks(&self) -> Duration {
        match &*self.outage.lock() {
            // Discord bans an address that sends many requests which it refuses.
            Some(Outage::Rest(failure)) if !failure.is_transient() => IDLE_CHECK_EVERY,
            Some(_) => RECHECK_AFTER,
            None if self.check_requested.load(Relaxed) => CONFIRM_AT_MOST_EVERY,
            None => IDLE_CHECK_EVERY,
        }
    }

    async fn check(&self) -> Result<(), Outage> {
        let Bot { play, downtime, .. } = &*self.bot;
        let (began, was_down) = (play.now(), downtime.lock().is_down());
        self.check_requested.store(false, Relaxed);
        if was_down {
            // The second try keeps a request that hangs from hiding the end of the outage.
            let second_try = async {
                sleep(CHECK_EVERY).await;
                self.reach_discord().await
            };
            tokio::select! {
                reached = self.reach_discord() => reached?,
                reached = second_try => reached?,
            }
        } else if self.reach_discord().await.is_err() {
            // One slow or failed request is no outage.
            sleep(CONFIRM_AT_MOST_EVERY).await;
            self.reach_discord().await?;
        }
        if self.has_lost_gateway() {
            return Err(Outage::Gateway);
        }
        if was_down || downtime.lock().has_failed(TapStep::Store, began) {
            play.system.probe_disk_space().await?;
        }
        if !was_down && downtime.lock().owed().is_empty() {
            let writing = self.stopwatch();
            play.schedule.mark_alive(began).await?;
            downtime.lock().paused(writing.until(&self.stopwatch()));
        }
        let lost = {
            let mut downtime = downtime.lock();
            downtime.check_passed(began);
            downtime.owed().to_vec()
        };
        if was_down || !lost.is_empty() {
            play.schedule.refund_time(&lost, began).await?;
            downtime.lock().given_back(&lost);
            let given_back: Duration = lost.iter().map(|span| span.end.since(span.start)).sum();
            // The gateway logs its own troubles.
            if self.outage.lock().take() != Some(Outage::Gateway) {
                tracing::info!(?given_back, "serving again");
            }
        }
        Ok(())
    }

    async fn reach_discord(&self) -> Result<(), Outage> {
        let Bot { gateway, rest, .. } = &*self.bot;
        let (heard, answered) = tokio::join!(
            timeout(ANSWER_TIME, gateway.shards.confirm()),
            timeout(ANSWER_TIME, rest.probe()),
        );
        answered.map_err(|_| Outage::Slow)?.map_err(Outage::Rest)?;
        heard.map_err(|_| Outage::Gateway)
    }

    fn begin(&self, outage: Outage) {
        self.bot.downtime.lock().check_failed();
        let mut current = self.outage.lock();
        let is_new =
            current.as_ref().map(std::mem::discriminant) != Some(std::mem::discriminant(&outage));
        // The gateway logs its own troubles.
        if is_new && outage != Outage::Gateway {
            tracing::error!(cause = %outage, "players cannot move, so deadlines are on hold");
        }
        *current = Some(outage);
    }

    fn stopwatch(&self) -> Stopwatch {
        Stopwatch {
            game_time: self.bot.play.now(),
            steady: Instant::now(),
            wall: SystemTime::now(),
        }
    }

    async fn probe_database(&self) -> Result<(), String> {
        let mut last = self.last_probe.lock().await;
        if let Some((_, known)) = last.as_ref().filter(|(at, _)| at.elapsed() < PROBE_TTL) {
            return known.clone();
        }
        // The probe has its own task, since a cancelled write could fail the moves that share its commit.
        let play = Arc::clone(&self.bot.play);
        let probe = tokio::spawn(async move { play.system.probe_database().await });
        let probed = match timeout(PROBE_TIME_LIMIT, probe).await {
            Ok(Ok(Ok(()))) => Ok(()),
            Ok(Ok(Err(Error::Fault(error)))) => Err(error.root_cause().to_string()),
            _ => Err("a write did not finish in time".to_owned()),
        };
        last.insert((Instant::now(), probed)).1.clone()
    }
}

/// One moment on three clocks. The steady one stops while the machine is suspended, the wall clock
/// can be set back, and the demo skips the games' time ahead.
struct Stopwatch {
    game_time: Timestamp,
    steady: Instant,
    wall: SystemTime,
}

impl Stopwatch {
    /// The span of game time between the two readings. It is empty if the demo skipped ahead.
    fn until(&self, later: &Self) -> Range<Timestamp> {
        let on_wall = later.wall.duration_since(self.wall).unwrap_or_default();
        let passed = on_wall.max(later.steady - self.steady);
        match later.game_time.since(self.game_time) > passed + TICK {
            true => later.game_time..later.game_time,
            false => self.game_time..later.game_time,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_suspension_is_a_pause_and_a_clock_that_is_set_back_or_skipped_is_not() {
        let (steady, now, hour) = (Instant::now(), SystemTime::now(), Duration::from_hours(1));
        let at = |game_time: SystemTime, wall| Stopwatch {
            game_time: game_time.into(),
            steady,
            wall,
        };
        let pause = |game_time, wall| {
            let span = at(now, now).until(&at(game_time, wall));
            span.end.since(span.start)
        };
        assert_eq!(pause(now + hour, now + hour), hour);
        assert_eq!(pause(now - hour, now - hour), Duration::ZERO);
        assert_eq!(pause(now + hour, now), Duration::ZERO);
    }
}
