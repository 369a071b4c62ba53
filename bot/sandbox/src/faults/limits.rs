//! Discord's rate limits, which hold only once a test has switched them on.

use std::collections::HashMap;
use std::time::{Duration, Instant, UNIX_EPOCH};

use axum::Json;
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde_json::json;

use crate::{Id, Route, Sandbox};

impl Sandbox {
    /// Allows each channel `count` posts in a `window`, and says so in every answer's headers.
    /// Answers to interactions are not counted.
    pub fn limit_posts(&self, count: u32, window: Duration) {
        self.shared
            .write(|state| state.faults.limits.posts = Limit::new(count, window));
    }

    /// Allows each channel `count` new threads in a `window`. No header warns of the 429.
    pub fn limit_new_threads(&self, count: u32, window: Duration) {
        self.shared
            .write(|state| state.faults.limits.threads = Limit::new(count, window));
    }

    /// Allows `count` requests in a `window` over all routes but those of interactions.
    pub fn limit_globally(&self, count: u32, window: Duration) {
        self.shared
            .write(|state| state.faults.limits.global = Limit::new(count, window));
    }

    /// Switches all rate limits off again.
    pub fn lift_limits(&self) {
        self.shared
            .write(|state| state.faults.limits = Limits::default());
    }
}

#[derive(Default)]
pub(crate) struct Limits {
    posts: Option<Limit>,
    threads: Option<Limit>,
    global: Option<Limit>,
}

/// What the limits make of a request.
#[derive(Default)]
pub(crate) struct Verdict {
    pub headers: HeaderMap,
    pub refusal: Option<Response>,
}

impl Limits {
    /// Counts a request that bears the bot's token.
    pub fn count(&mut self, route: Route, channel: Option<Id>) -> Verdict {
        let mut verdict = Verdict::default();
        if let Some(global) = &mut self.global {
            verdict.refusal = global.count(None).refusal("global");
        }
        match (route, &mut self.posts, &mut self.threads) {
            _ if verdict.refusal.is_some() => {}
            (Route::PostMessage, Some(posts), _) => {
                let counted = posts.count(channel);
                (verdict.headers, verdict.refusal) = (counted.headers(), counted.refusal("user"));
            }
            (Route::StartThread, _, Some(threads)) => {
                verdict.refusal = threads.count(channel).refusal("shared");
            }
            _ => {}
        }
        verdict
    }
}

struct Limit {
    size: u32,
    window: Duration,
    /// For each channel, when its window began and how many requests have come since.
    windows: HashMap<Option<Id>, (Instant, u32)>,
}

impl Limit {
    fn new(size: u32, window: Duration) -> Option<Self> {
        let windows = HashMap::new();
        Some(Self {
            size,
            window,
            windows,
        })
    }

    fn count(&mut self, channel: Option<Id>) -> Counted {
        let now = Instant::now();
        let (began, seen) = self.windows.entry(channel).or_insert((now, 0));
        if now - *began >= self.window {
            (*began, *seen) = (now, 0);
        }
        *seen += 1;
        let left = self.window - (now - *began);
        Counted {
            size: self.size,
            seen: *seen,
            // Rounded up, so that whoever waits as told is not refused again.
            seconds_left: (left.as_secs_f64() * 1000.0).ceil() / 1000.0,
        }
    }
}

struct Counted {
    size: u32,
    seen: u32,
    seconds_left: f64,
}

impl Counted {
    fn headers(&self) -> HeaderMap {
        let now = UNIX_EPOCH.elapsed().unwrap_or_default().as_secs_f64();
        let remaining = self.size.saturating_sub(self.seen);
        let mut headers = HeaderMap::new();
        for (name, value) in [
            ("x-ratelimit-bucket", "posts".to_owned()),
            ("x-ratelimit-limit", self.size.to_string()),
            ("x-ratelimit-remaining", remaining.to_string()),
            (
                "x-ratelimit-reset",
                format!("{:.3}", now + self.seconds_left),
            ),
            (
                "x-ratelimit-reset-after",
                format!("{:.3}", self.seconds_left),
            ),
        ] {
            if let Ok(value) = value.parse() {
                headers.insert(name, value);
            }
        }
        headers
    }

    fn refusal(&self, scope: &'static str) -> Option<Response> {
        (self.seen > self.size).then(|| too_many_requests(self.seconds_left, scope))
    }
}

/// A 429. Its `scope` is `user`, `shared` or `global`.
pub(crate) fn too_many_requests(seconds: f64, scope: &'static str) -> Response {
    let global = scope == "global";
    let body = json!({ "message": "Rate limited", "retry_after": seconds, "global": global });
    let mut headers = HeaderMap::new();
    headers.insert(header::RETRY_AFTER, (seconds.ceil() as u64).into());
    headers.insert("x-ratelimit-scope", HeaderValue::from_static(scope));
    if global {
        headers.insert("x-ratelimit-global", HeaderValue::from_static("true"));
    }
    (StatusCode::TOO_MANY_REQUESTS, headers, Json(body)).into_response()
}
