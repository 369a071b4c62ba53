//! The figures that `/metrics` reports. Their names and labels are a promise to operators.

use std::time::Duration;

use prometheus_client::encoding::text::encode;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::Histogram;
use prometheus_client::metrics::info::Info;
use prometheus_client::registry::Registry;

const SECONDS: [f64; 10] = [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 3.0, 10.0];

/// Every label comes from a short, fixed list, so none of these grows without bound.
type Counters<const LABELS: usize> = Family<[(&'static str, &'static str); LABELS], Counter>;

/// How an interaction ended.
#[derive(Clone, Copy, Debug, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Handled {
    Done,
    Refused,
    Failed,
}

pub struct Metrics {
    pub gateway_connected: Gauge,
    pub discord_answering: Gauge,
    pub database_writable: Gauge,
    pub open_games: Gauge,
    pub boards_owed: Gauge,
    interactions: Counters<2>,
    interaction_seconds: Histogram,
    requests: Counters<1>,
    registry: Registry,
}

impl Default for Metrics {
    fn default() -> Self {
        let mut registry = Registry::with_prefix("foxgeese");
        let version = Info::new([("version", env!("CARGO_PKG_VERSION"))]);
        registry.register("build", "The release that is running", version);
        macro_rules! registered {
            ($name:literal, $help:literal, $metric:expr) => {{
                let metric = $metric;
                registry.register($name, $help, Clone::clone(&metric));
                metric
            }};
        }
        Self {
            gateway_connected: registered!(
                "gateway_connected",
                "1 while every shard is connected",
                Gauge::default()
            ),
            discord_answering: registered!(
                "discord_answering",
                "1 while Discord answers requests",
                Gauge::default()
            ),
            database_writable: registered!(
                "database_writable",
                "1 while the database takes writes",
                Gauge::default()
            ),
            open_games: registered!(
                "open_games",
                "Games in play, and challenges",
                Gauge::default()
            ),
            boards_owed: registered!(
                "boards_owed",
                "Boards that are behind their game",
                Gauge::default()
            ),
            interactions: registered!(
                "interactions",
                "Commands, clicks and autocompletes",
                Counters::default()
            ),
            interaction_seconds: registered!(
                "interaction_seconds",
                "The time to handle an interaction",
                Histogram::new(SECONDS)
            ),
            requests: registered!(
                "discord_requests",
                "Requests to Discord's REST API",
                Counters::default()
            ),
            registry,
        }
    }
}

impl Metrics {
    pub fn count_interaction(&self, kind: &'static str, outcome: Handled, took: Duration) {
        self.interactions
            .get_or_create(&[("kind", kind), ("outcome", outcome.into())])
            .inc();
        self.interaction_seconds.observe(took.as_secs_f64());
    }

    pub fn count_request(&self, outcome: &'static str) {
        self.requests.get_or_create(&[("outcome", outcome)]).inc();
    }

    /// In the OpenMetrics text format.
    pub fn report(&self) -> String {
        let mut text = String::new();
        encode(&mut text, &self.registry).expect("a string takes any write");
        text
    }
}
