//! The only code that names serenity: commands, interaction in, message out.

mod answer;
mod caller;
mod client;
mod coach;
pub mod custom_id;
mod delivery;
mod dispatch;
mod interaction;
mod membership;
mod options;
mod present;
mod request;
mod send;
mod suggest;
mod table;
mod throttle;

use std::sync::Arc;

use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

pub use client::Failure;

use crate::config::DiscordConfig;
use crate::game::Scope;
use crate::metrics::Metrics;
use crate::play::Host;
use client::{Gateway, Rest, responder};
use delivery::{self as show, Delivery};
use membership::Membership;
use throttle::Throttle;

/// The bot as Discord meets it.
pub struct Bot {
    pub host: Arc<Host>,
    pub gateway: Gateway,
    pub rest: Arc<Rest>,
    pub delivery: Arc<Delivery>,
    /// Work in hand, which a shutdown waits for.
    pub tasks: TaskTracker,
    pub stopping: CancellationToken,
    pub metrics: Arc<Metrics>,
    config: DiscordConfig,
    membership: Membership,
    throttle: Throttle,
}

impl Bot {
    pub fn new(host: Host, config: DiscordConfig) -> anyhow::Result<Self> {
        let (host, metrics, tasks) = (
            Arc::new(host),
            Arc::new(Metrics::default()),
            TaskTracker::new(),
        );
        let rest = Arc::new(Rest::new(&config, Arc::clone(&metrics))?);
        Ok(Self {
            gateway: Gateway::new(config.token.clone(), host.clock()),
            delivery: Arc::new(Delivery::new(
                Arc::clone(&host),
                Arc::clone(&rest),
                tasks.clone(),
            )?),
            host,
            rest,
            tasks,
            stopping: CancellationToken::new(),
            metrics,
            config,
            membership: Membership::default(),
            throttle: Throttle::default(),
        })
    }

    /// Checks the token and the application. It comes before all other use of Discord.
    pub async fn introduce(&self) -> anyhow::Result<()> {
        client::introduce(&self.rest, &self.config).await
    }

    pub async fn register_commands(&self) -> anyhow::Result<()> {
        let server = self.config.guild.map(Scope);
        client::register(&self.rest, server, self.host.registered().await?).await?;
        self.host.record_registration(server).await?;
        tracing::info!("the commands are up to date");
        Ok(())
    }

    /// Serves until Discord refuses the bot for good, and then says why.
    pub async fn serve(self: &Arc<Self>) -> anyhow::Error {
        self.gateway
            .serve(&self.rest, &|interaction| self.receive(interaction))
            .await
    }

    /// Drops what is no longer needed from memory.
    pub fn tidy(&self) {
        self.delivery.tidy();
        self.membership.tidy();
        self.throttle.tidy(self.host.now());
        self.rest.tidy();
    }
}
