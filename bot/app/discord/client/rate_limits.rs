//! Discord's rate limits, as its replies report them for each route.

use std::collections::HashMap;
use std::time::Duration;

use parking_lot::Mutex;
use reqwest::header::HeaderMap;
use serenity::http::{LightMethod, RatelimitingBucket};
use tokio::time::Instant;

/// This cap keeps an absurd header from overflowing the clock.
const LONGEST_PAUSE: Duration = Duration::from_hours(24);

/// Discord keeps one rate limit for each key.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Key {
    /// Cloudflare's ban of the bot's address applies to every route.
    Everything,
    Global,
    Route(LightMethod, RatelimitingBucket),
    Callback(u64),
    /// This holds the hash of an interaction's token.
    Token(u64),
}

struct Bucket {
    size: u32,
    remaining: u32,
    window: Duration,
    resets_at: Instant,
}

#[derive(Default)]
pub struct RateLimits {
    buckets: Mutex<HashMap<Key, Bucket>>,
}

impl RateLimits {
    /// Counts a request, or returns how long it must wait.
    pub fn admit(&self, key: &Key, now: Instant) -> Result<(), Duration> {
        let mut buckets = self.buckets.lock();
        let global = matches!(key, Key::Route(..)).then_some(&Key::Global);
        for wider in [&Key::Everything].into_iter().chain(global) {
            if let Some(paused) = buckets.get(wider).filter(|it| it.resets_at > now) {
                return Err(paused.resets_at - now);
            }
        }
        let Some(bucket) = buckets.get_mut(key) else {
            return Ok(());
        };
        if bucket.resets_at <= now {
            (bucket.remaining, bucket.resets_at) = (bucket.size, now + bucket.window);
        }
        let wait = bucket.resets_at - now;
        bucket.remaining = bucket.remaining.checked_sub(1).ok_or(wait)?;
        Ok(())
    }

    /// Updates a route's limit from the headers of a reply.
    pub fn update(&self, key: &Key, headers: &HeaderMap, now: Instant) {
        let header = |name: &str| number(headers, name);
        let (Some(size), Some(remaining), Some(window)) = (
            header("x-ratelimit-limit"),
            header("x-ratelimit-remaining"),
            header("x-ratelimit-reset-after").and_then(seconds),
        ) else {
            return;
        };
        let mut reported = Bucket {
            size: (size as u32).max(1),
            remaining: remaining as u32,
            window,
            resets_at: now + window,
        };
        let mut buckets = self.buckets.lock();
        // Replies can arrive out of order, so the stricter limit wins.
        if let Some(known) = buckets.get(key).filter(|known| known.resets_at > now) {
            reported.remaining = reported.remaining.min(known.remaining);
            reported.resets_at = reported.resets_at.max(known.resets_at);
            reported.window = reported.window.max(known.window);
        }
        buckets.insert(key.clone(), reported);
    }

    /// Blocks the key for the time that a 429 named.
    pub fn pause(&self, key: Key, wait: Duration, now: Instant) {
        let mut buckets = self.buckets.lock();
        let bucket = buckets.entry(key).or_insert(Bucket {
            size: 1,
            remaining: 0,
            window: Duration::ZERO,
            resets_at: now,
        });
        (bucket.remaining, bucket.resets_at) = (0, bucket.resets_at.max(now + wait));
    }

    pub fn tidy(&self) {
        let (mut buckets, now) = (self.buckets.lock(), Instant::now());
        buckets.retain(|_, bucket| bucket.resets_at > now);
    }
}

pub fn number(headers: &HeaderMap, name: &str) -> Option<f64> {
    headers.get(name)?.to_str().ok()?.parse().ok()
}

pub fn seconds(seconds: f64) -> Option<Duration> {
    let duration = Duration::try_from_secs_f64(seconds).ok()?;
    Some(duration.min(LONGEST_PAUSE))
}

#[cfg(test)]
mod tests {
    use serenity::http::Route;

    use super::*;

    const SECOND: Duration = Duration::from_secs(1);

    fn channel(id: u64) -> Key {
        let route = Route::ChannelMessages {
            channel_id: id.into(),
        };
        Key::Route(LightMethod::Post, route.ratelimiting_bucket())
    }

    #[test]
    fn a_route_waits_for_its_window_and_holds_up_no_other() {
        let (limits, now) = (RateLimits::default(), Instant::now());
        let headers =
            [("limit", "2"), ("remaining", "1"), ("reset-after", "5.0")].map(|(name, value)| {
                (
                    format!("x-ratelimit-{name}").parse().unwrap(),
                    value.parse().unwrap(),
                )
            });
        limits.update(&channel(1), &HeaderMap::from_iter(headers), now);
        let admit = |id, after| limits.admit(&channel(id), now + SECOND * after);
        assert_eq!(
            [admit(1, 0), admit(1, 1), admit(2, 1)],
            [Ok(()), Err(SECOND * 4), Ok(())]
        );
        assert_eq!(
            [admit(1, 5), admit(1, 5), admit(1, 5)],
            [Ok(()), Ok(()), Err(SECOND * 5)]
        );
    }

    #[test]
    fn a_global_pause_spares_only_interactions() {
        let (limits, now) = (RateLimits::default(), Instant::now());
        limits.pause(Key::Global, SECOND, now);
        assert_eq!(limits.admit(&channel(1), now), Err(SECOND));
        assert_eq!(limits.admit(&Key::Token(1), now), Ok(()));
        assert_eq!(limits.admit(&channel(1), now + SECOND), Ok(()));
    }
}
