//! The only code that names serenity: interaction in, message out.

mod channel_access;
mod client;
mod club;
pub mod custom_id;
mod delivery;
mod dispatch;
mod handlers;
mod input;
mod metrics;

use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use prometheus_client::registry::Registry;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

pub use client::{DiscordConfig, Failure, Token};

use crate::basics::Scope;
use crate::game::Downtime;
use crate::play::GameService;
use crate::work::{Lanes, Shares};
use channel_access::CachedChannelAccess;
use client::{AccessCache, Gateway, Registration, Rest};
use delivery::Delivery;
use input::{Membership, Throttle};
use metrics::Metrics;

/// The bot as Discord meets it.
pub struct Bot {
    pub service: Arc<GameService>,
    pub gateway: Gateway,
    pub rest: Arc<Rest>,
    pub downtime: Arc<Mutex<Downtime>>,
    pub delivery: Arc<Delivery>,
    /// Work in hand, which a shutdown waits for.
    pub tasks: TaskTracker,
    pub stopping: CancellationToken,
    metrics: Metrics,
    config: DiscordConfig,
    membership: Membership,
    access_cache: AccessCache,
    throttle: Throttle,
    shares: Shares,
}

impl Bot {
    pub fn new(
        service: GameService,
        lanes: Arc<Lanes>,
        config: DiscordConfig,
        registry: &mut Registry,
    ) -> anyhow::Result<Self> {
        let (metrics, tasks) = (Metrics::new(registry), TaskTracker::new());
        let rest = Arc::new(Rest::new(&config, service.clock(), metrics.clone())?);
        let channels = CachedChannelAccess::new(Arc::clone(&rest), service.clock());
        let service = Arc::new(service.with_channel_access(channels));
        Ok(Self {
            gateway: Gateway::new(config.token.clone()),
            downtime: Arc::new(Mutex::new(Downtime::new(service.now()))),
            delivery: Arc::new(Delivery::new(
                Arc::clone(&service),
                Arc::clone(&rest),
                lanes,
                tasks.clone(),
            )),
            service,
            rest,
            tasks,
            stopping: CancellationToken::new(),
            metrics,
            config,
            membership: Membership::default(),
            access_cache: AccessCache::default(),
            throttle: Throttle::default(),
            shares: Shares::default(),
        })
    }

    /// Sleeps between two polls or tries.
    pub async fn pause(&self, real: Duration) {
        tokio::time::sleep(self.config.pauses.of(real)).await;
    }

    /// Checks the token and the application. It comes before all other use of Discord.
    pub async fn introduce(&self) -> anyhow::Result<()> {
        client::introduce(&self.rest, &self.config).await
    }

    pub async fn register_commands(&self) -> anyhow::Result<()> {
        let server = self.config.guild.map(Scope);
        let before = self.service.registered().await?;
        if client::register(&self.rest, server, before).await? == Registration::Complete {
            self.service.record_registration(server).await?;
            tracing::info!("the commands are up to date");
        }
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
        self.shares.tidy();
        self.throttle.tidy(self.service.now());
        self.access_cache.tidy(self.service.now());
        self.rest.tidy();
    }
}
