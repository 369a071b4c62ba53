//! The Discord layer receives interactions and sends messages. No other code uses serenity.

mod account;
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

pub use account::Account;
pub use client::{DiscordConfig, Failure, Token};

use crate::basics::Scope;
use crate::play::{Dependencies, Services, Store};
use crate::schedule::Downtime;
use crate::work::{Shares, ThreadPools};
use channel_access::CachedChannelAccess;
use client::{AccessCache, Gateway, Registration, Rest};
use club::ServerJobs;
use delivery::Delivery;
use input::{Membership, Throttle};
use metrics::Metrics;

const RECORD_AGAIN_AFTER: Duration = Duration::from_secs(2);

/// Holds the connections to Discord, and the services that handle its interactions.
pub struct Bot {
    pub play: Arc<Services>,
    pub gateway: Gateway,
    pub rest: Arc<Rest>,
    pub downtime: Arc<Mutex<Downtime>>,
    pub delivery: Arc<Delivery>,
    /// The running tasks, which a shutdown waits for.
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
        store: Store,
        dependencies: Dependencies,
        config: DiscordConfig,
        registry: &mut Registry,
    ) -> anyhow::Result<Self> {
        let (metrics, tasks) = (Metrics::new(registry), TaskTracker::new());
        let pools = Arc::new(ThreadPools::new()?);
        let rest = Arc::new(Rest::new(&config, dependencies.clock(), metrics.clone())?);
        let channels = CachedChannelAccess::new(Arc::clone(&rest), dependencies.clock());
        let play = Services::new(store, dependencies, Arc::clone(&pools), Box::new(channels));
        let play = Arc::new(play);
        Ok(Self {
            gateway: Gateway::new(config.token.clone()),
            downtime: Arc::new(Mutex::new(Downtime::new(play.now()))),
            delivery: Arc::new(Delivery::new(
                Arc::clone(&play),
                Arc::clone(&rest),
                pools,
                tasks.clone(),
            )),
            play,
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

    pub fn server_jobs(&self) -> ServerJobs<'_> {
        ServerJobs {
            club: &self.play.club,
            settings: &self.play.settings,
            clock: &self.play.clock,
            rest: &self.rest,
            drawing: &self.delivery.drawing,
        }
    }

    /// Sleeps between two polls or retries.
    pub async fn pause(&self, real: Duration) {
        tokio::time::sleep(self.config.pauses.of(real)).await;
    }

    /// Checks the token and the application. It must be called before any other request to Discord.
    pub async fn check_application(&self) -> anyhow::Result<()> {
        client::check_application(&self.rest, &self.config).await
    }

    pub async fn register_commands(&self) -> anyhow::Result<()> {
        let server = self.config.guild.map(Scope);
        let before = self.play.system.registered().await?;
        if client::register(&self.rest, server, before).await? == Registration::Incomplete {
            return Ok(());
        }
        // The bot is serving by now, and a locked or full database must not end that.
        while let Err(error) = self.play.system.record_registration(server).await {
            tracing::warn!(%error, "cannot record where the commands are registered");
            self.pause(RECORD_AGAIN_AFTER).await;
        }
        tracing::info!("the commands are up to date");
        Ok(())
    }

    /// Handles interactions until Discord permanently refuses the bot, and then returns the reason.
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
        self.throttle.tidy(self.play.now());
        self.access_cache.tidy(self.play.now());
        self.rest.tidy();
    }
}
