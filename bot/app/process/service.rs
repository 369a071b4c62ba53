//! The running bot, from opening the database to a clean stop.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use tokio::time::timeout;

use super::config::Config;
use super::metrics::Metrics;
use super::monitor;
use crate::discord::Bot;
use crate::jobs::{self, Availability};
use crate::play::{self, Dependencies, Services};
use crate::store::Store;

/// These two timeouts together stay within the five seconds that a stop may take.
const TASKS_TIMEOUT: Duration = Duration::from_millis(3000);
const CLOSE_TIMEOUT: Duration = Duration::from_millis(1200);

/// Serves until `stop` resolves, or until Discord refuses the bot for good.
pub async fn serve(
    config: Config,
    dependencies: Dependencies,
    stop: impl Future<Output = ()>,
) -> anyhow::Result<()> {
    serve_during(config, dependencies, async |_| stop.await).await
}

/// As [`serve`], until a `task` that needs the bot's services has ended.
pub(super) async fn serve_during(
    config: Config,
    dependencies: Dependencies,
    task: impl AsyncFnOnce(&Services),
) -> anyhow::Result<()> {
    let database = config.database.display().to_string();
    let store = Store::open_with_backups(&config.database, config.backup_folder.as_deref())
        .await
        .with_context(|| format!("cannot use the database {database} (DATABASE_URL)"))?;
    play::repeat_missed_deletions(&store, &dependencies)
        .await
        .context("cannot delete again the players whom a restore brought back")?;
    let mut metrics = Metrics::default();
    let bot = Bot::new(store, dependencies, config.discord, &mut metrics.registry)?;
    let bot = Arc::new(bot);
    let availability = Arc::new(Availability::new(&bot));
    let monitoring = async {
        let Some(address) = config.monitor else {
            return std::future::pending().await;
        };
        let watched = (bot.clone(), availability.clone(), Arc::new(metrics));
        monitor::serve(address, watched).await
    };
    let served = tokio::select! {
        failed = monitoring => failed,
        failed = run(&bot, &availability) => failed,
        () = task(&bot.play) => Ok(()),
    };
    bot.stopping.cancel();
    bot.tasks.close();
    if timeout(TASKS_TIMEOUT, bot.tasks.wait()).await.is_err() {
        tracing::warn!("stopping with work in hand; it is taken up at the next start");
    }
    let closed = timeout(CLOSE_TIMEOUT, bot.play.system.close()).await;
    if !matches!(closed, Ok(Ok(()))) {
        tracing::warn!("the database did not close cleanly; its log is replayed at the next start");
    }
    served
}

/// This returns only with an error.
async fn run(bot: &Arc<Bot>, availability: &Availability) -> anyhow::Result<()> {
    tokio::task::spawn_blocking(crate::render::warm_up);
    bot.check_application().await?;
    availability
        .credit_downtime()
        .await
        .context("cannot move deadlines by the downtime")?;
    tokio::select! {
        Err(error) = bot.register_commands() => Err(error),
        error = bot.serve() => Err(error),
        never = jobs::run(bot, availability) => match never {},
    }
}
