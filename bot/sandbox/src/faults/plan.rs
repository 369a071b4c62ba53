//! The faults that a test has asked for.

use std::collections::{HashMap, VecDeque};
use std::hash::{DefaultHasher, Hasher};
use std::time::Duration;

use serde_json::Value;

use super::limits::Limits;
use crate::{Id, Route};

type Rewrite = Box<dyn Fn(&mut Value) + Send>;

#[derive(Default)]
pub(crate) struct Planned {
    pub requests: RequestPlan,
    pub limits: Limits,
    pub gateway: GatewayPlan,
    pub date: Option<String>,
    pub keeps_files: bool,
    pub rewrite: Option<Rewrite>,
}

#[derive(Default)]
pub(crate) struct GatewayPlan {
    pub handshakes_to_ignore: usize,
    pub hellos_to_replace: usize,
    pub ignores_heartbeats: bool,
    pub hurries_heartbeats: bool,
    pub invalidates_logins: bool,
    pub resumes: u32,
}

/// What happens to a request.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// Status 500; it is not carried out.
    ServerError,
    /// Status 502, with a body that is not JSON; it is not carried out.
    BadGateway,
    /// Status 503; it is not carried out.
    Unavailable,
    /// Status 429, with this time to wait.
    RateLimited(Duration),
    /// Status 429 with code 30046, as for a message over an hour old that is edited too often.
    TooManyEdits,
    /// Status 400 with code 40003, as when DM channels are opened too fast.
    DmsTooFast,
    /// Status 400 with code 50035, as for a body that Discord does not accept.
    Rejected,
    /// Cloudflare's status 403, with a page of HTML.
    CloudflareBlock,
    /// Status 403 with code 40333, which also means that Cloudflare blocks the request.
    CloudflareCode,
    /// Cloudflare's status 429, with a page of HTML and this time to wait.
    CloudflareBan(Duration),
    /// It is neither carried out nor answered.
    Hang,
    /// It is carried out after this time, even if the bot has given up.
    Slow(Duration),
    /// It is carried out at once, and the reply takes this time.
    SlowReply(Duration),
    /// It is carried out, and the reply is lost: the bot gets a 502.
    DoneThenBadGateway,
    /// It is carried out, and the reply is lost: the bot gets nothing.
    DoneThenHang,
}

/// The network between the bot and Discord.
#[derive(Clone, Copy, Debug, Default)]
pub struct Latency {
    /// A request takes half of this on each leg, and so does a gateway event on its one.
    pub round_trip: Duration,
    /// The share of requests, in percent, whose round trip is `slow_trip` instead. One leg or the
    /// other takes the extra time.
    pub slow_percent: u64,
    pub slow_trip: Duration,
}

impl Latency {
    /// A round trip of 250 ms, and of 3 s for one request in fifty.
    pub const SLOW_DISCORD: Self = Self {
        round_trip: Duration::from_millis(250),
        slow_percent: 2,
        slow_trip: Duration::from_secs(3),
    };

    /// The same round trip for every request.
    pub fn even(round_trip: Duration) -> Self {
        Self {
            round_trip,
            ..Self::default()
        }
    }
}

#[derive(Default)]
pub(crate) struct RequestPlan {
    pub latency: Latency,
    /// Seeds the choice of slow requests.
    seen: u64,
    pub by_route: HashMap<Route, VecDeque<(Fault, usize)>>,
    pub by_channel: HashMap<Id, Fault>,
    pub all: Option<Fault>,
}

impl RequestPlan {
    pub fn take(&mut self, route: Route, channel: Option<Id>) -> Option<Fault> {
        let of_channel = channel.and_then(|channel| self.by_channel.get(&channel).copied());
        self.all
            .or(of_channel)
            .or_else(|| self.take_chosen(route))
            .or_else(|| self.by_chance())
    }

    fn take_chosen(&mut self, route: Route) -> Option<Fault> {
        let queue = self.by_route.get_mut(&route)?;
        let (fault, times) = queue.pop_front()?;
        if times > 1 {
            queue.push_front((fault, times - 1));
        }
        Some(fault)
    }

    fn by_chance(&mut self) -> Option<Fault> {
        self.seen += 1;
        let mut hasher = DefaultHasher::new();
        hasher.write_u64(self.seen);
        let luck = hasher.finish() % 200;
        let slow = [Fault::Slow, Fault::SlowReply][luck as usize % 2];
        let extra = self
            .latency
            .slow_trip
            .saturating_sub(self.latency.round_trip);
        (luck / 2 < self.latency.slow_percent).then(|| slow(extra))
    }
}
