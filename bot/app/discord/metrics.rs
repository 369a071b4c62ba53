//! Counts interactions and requests for `/metrics`. Operators rely on the names and labels.

use std::time::Duration;

use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::histogram::Histogram;
use prometheus_client::registry::Registry;

const SECONDS: [f64; 10] = [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 3.0, 10.0];

/// Every label comes from a short, fixed list, so none of these grows without bound.
type Counters<const LABELS: usize> = Family<[(&'static str, &'static str); LABELS], Counter>;

/// How an interaction or a request ended.
#[derive(Clone, Copy, Debug, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Ended {
    Done,
    Refused,
    Failed,
}

#[derive(Clone)]
pub struct Metrics {
    interactions: Counters<2>,
    interaction_seconds: Histogram,
    requests: Counters<1>,
}

impl Metrics {
    pub fn new(registry: &mut Registry) -> Self {
        let new = Self {
            interactions: Counters::default(),
            interaction_seconds: Histogram::new(SECONDS),
            requests: Counters::default(),
        };
        let help = "Commands, clicks and autocompletes";
        registry.register("interactions", help, new.interactions.clone());
        let help = "The time to handle an interaction";
        registry.register("interaction_seconds", help, new.interaction_seconds.clone());
        let help = "Requests to Discord's REST API";
        registry.register("discord_requests", help, new.requests.clone());
        new
    }

    pub fn count_interaction(&self, kind: &'static str, outcome: Ended, took: Duration) {
        self.interactions
            .get_or_create(&[("kind", kind), ("outcome", outcome.into())])
            .inc();
        self.interaction_seconds.observe(took.as_secs_f64());
    }

    pub fn count_request(&self, outcome: Ended) {
        self.requests
            .get_or_create(&[("outcome", outcome.into())])
            .inc();
    }
}
