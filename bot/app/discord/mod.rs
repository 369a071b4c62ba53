//! The only code that names serenity: commands, interaction in, message out.

mod answer;
mod caller;
mod coach;
mod courier;
pub mod custom_id;
mod desks;
mod dispatch;
mod failure;
mod gateway;
mod options;
mod payload;
mod present;
mod register;
mod request;
mod responder;
mod rest;
mod send;
mod show;
mod suggest;
mod table;
mod throttle;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use tokio_util::task::TaskTracker;

pub use gateway::{introduce, stay_connected};

use crate::config::DiscordConfig;
use crate::metrics::Metrics;
use crate::play::{Host, Lane};
use desks::Desks;
use rest::Rest;
use throttle::Throttle;

/// The bot as Discord meets it.
pub struct Bot {
    pub host: Host,
    /// Work in hand, which a shutdown waits for.
    pub tasks: TaskTracker,
    pub metrics: Arc<Metrics>,
    config: DiscordConfig,
    rest: Arc<Rest>,
    drawing: Lane,
    desks: Desks,
    throttle: Throttle,
    connected: AtomicBool,
}

impl Bot {
    pub fn new(host: Host, config: DiscordConfig) -> anyhow::Result<Self> {
        let metrics = Arc::new(Metrics::default());
        Ok(Self {
            host,
            tasks: TaskTracker::new(),
            rest: Arc::new(Rest::new(&config, Arc::clone(&metrics))?),
            metrics,
            config,
            drawing: Lane::drawing()?,
            desks: Desks::default(),
            throttle: Throttle::default(),
            connected: AtomicBool::new(false),
        })
    }

    /// Whether every shard is on the gateway.
    pub fn is_connected(&self) -> bool {
        self.connected.load(Ordering::Relaxed)
    }

    /// Drops what is no longer needed from memory.
    pub async fn tidy(&self) {
        self.desks.tidy();
        self.throttle.tidy(self.host.now());
        self.rest.tidy().await;
    }
}
