//! Spaces out gateway logins, since Discord resets the token of a bot that exceeds its daily limit.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::time::Duration;

use serde::Deserialize;
use serenity::http::Route;
use tokio::sync::Mutex;
use tokio::time::{Instant, sleep, sleep_until};

use crate::discord::client::failure::{Failure, Sent};
use crate::discord::client::rest::Rest;

/// Discord lets one shard identify every five seconds.
const SHORTEST_GAP: Duration = Duration::from_secs(5);
/// This gap allows 720 logins a day, of Discord's 1,000.
const LONGEST_GAP: Duration = Duration::from_mins(2);
/// This many logins are left for the operator, who may need a restart or two.
const RESERVE: u32 = 5;
const LONGEST_BACKOFF: Duration = Duration::from_mins(1);

#[derive(Deserialize)]
pub struct GatewayInfo {
    pub shards: u32,
    pub url: String,
    session_start_limit: SessionStartLimit,
}

#[derive(Deserialize)]
struct SessionStartLimit {
    remaining: u32,
    /// Discord gives this in milliseconds.
    reset_after: u32,
}

impl GatewayInfo {
    pub fn allows_login(&self) -> bool {
        self.session_start_limit.remaining > RESERVE
    }

    /// How long it is until the day's logins are renewed.
    pub fn reset_in(&self) -> Duration {
        Duration::from_millis(self.session_start_limit.reset_after.into())
    }
}

pub struct Logins<'a> {
    rest: &'a Rest,
    /// When the last login was made. Shards queue on the lock.
    last: Mutex<Option<Instant>>,
    since_success: AtomicU32,
}

impl<'a> Logins<'a> {
    pub fn new(rest: &'a Rest) -> Self {
        Self {
            rest,
            last: Mutex::default(),
            since_success: AtomicU32::new(0),
        }
    }

    /// Fetches `GET /gateway/bot`, retrying with backoff. It fails only if the token is rejected.
    pub async fn info(&self) -> Sent<GatewayInfo> {
        let mut pause = Duration::from_secs(1);
        loop {
            match self.rest.get(Route::GatewayBot).await {
                Err(failure) if failure != Failure::Unauthorised => {
                    tracing::warn!(%failure, "cannot learn the gateway's address");
                    sleep(self.rest.http.pauses.of(pause)).await;
                    pause = LONGEST_BACKOFF.min(pause * 2);
                }
                settled => return settled,
            }
        }
    }

    /// Waits until a shard may log in, and returns the gateway's URL.
    pub async fn wait_to_log_in(&self) -> Sent<String> {
        let mut last = self.last.lock().await;
        let info = loop {
            let info = self.info().await?;
            if info.allows_login() {
                break info;
            }
            let reset_in = info.reset_in();
            tracing::error!(
                remaining = info.session_start_limit.remaining,
                ?reset_in,
                "the day's logins are all but spent; staying offline so that Discord does not reset DISCORD_TOKEN"
            );
            sleep(reset_in.clamp(SHORTEST_GAP, LONGEST_BACKOFF * 10)).await;
        };
        let failed = self
            .since_success
            .fetch_add(1, Relaxed)
            .saturating_sub(info.shards);
        if let Some(last) = *last {
            sleep_until(last + self.rest.http.pauses.of(gap(failed))).await;
        }
        *last = Some(Instant::now());
        Ok(info.url)
    }

    /// Resets the backoff between logins, once a session has been stable.
    pub fn note_success(&self) {
        self.since_success.store(0, Relaxed);
    }
}

fn gap(failed_logins: u32) -> Duration {
    LONGEST_GAP.min(SHORTEST_GAP * (1 << failed_logins.min(8)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_day_of_logins_in_vain_stays_within_discords_thousand() {
        let thousand: Duration = (0..1000 - RESERVE).map(gap).sum();
        assert!(thousand > Duration::from_hours(24));
    }
}
