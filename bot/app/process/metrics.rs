//! The figures that `/metrics` reports. Their names and labels are a promise to operators.

use prometheus_client::encoding::text::encode;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::info::Info;
use prometheus_client::registry::Registry;

pub struct Metrics {
    pub gateway_connected: Gauge,
    pub discord_answering: Gauge,
    pub database_writable: Gauge,
    pub open_games: Gauge,
    pub boards_owed: Gauge,
    pub backup_timestamp: Gauge,
    pub backup_overdue: Gauge,
    pub registry: Registry,
}

impl Default for Metrics {
    fn default() -> Self {
        let mut registry = Registry::with_prefix("foxgeese");
        let version = Info::new([("version", env!("CARGO_PKG_VERSION"))]);
        registry.register("build", "The release that is running", version);
        let mut gauge = |name: &str, help: &str| {
            let gauge = Gauge::default();
            registry.register(name, help, gauge.clone());
            gauge
        };
        Self {
            gateway_connected: gauge("gateway_connected", "1 while every shard is connected"),
            discord_answering: gauge("discord_answering", "1 while Discord answers requests"),
            database_writable: gauge("database_writable", "1 while the database takes writes"),
            open_games: gauge("open_games", "Games in play, and challenges"),
            boards_owed: gauge("boards_owed", "Boards that are behind their game"),
            backup_timestamp: gauge(
                "backup_timestamp_seconds",
                "When the newest backup was made, or 0",
            ),
            backup_overdue: gauge("backup_overdue", "1 while the daily backup is overdue"),
            registry,
        }
    }
}

impl Metrics {
    /// Returns the figures in the OpenMetrics text format.
    pub fn report(&self) -> String {
        let mut text = String::new();
        encode(&mut text, &self.registry).expect("a string takes any write");
        text
    }
}
