//! Background jobs: the computer's turn, deadlines, notices, pending boards, and a server's posts and role.
//!
//! Every job is found by asking the database what is due, so a restart loses none.

mod availability;
mod channel_limit;
mod due_work;
mod game_work;

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use tokio::time::{Instant, sleep};

pub use availability::{Availability, Health};

use crate::discord::Bot;
use due_work::{DueJobs, PAUSE_AFTER_FAILURE};

const TICK: Duration = Duration::from_millis(200);
const TIDY_EVERY: Duration = Duration::from_mins(1);

/// Runs until it is dropped. It is started once, however often the gateway reconnects.
pub async fn run(bot: &Arc<Bot>, availability: &Availability) -> Infallible {
    tokio::select! {
        never = availability.watch() => never,
        never = work(bot, availability) => never,
        never = remove_ended_limits(bot) => never,
        never = bot.play.system.keep_backups() => never,
    }
}

async fn remove_ended_limits(bot: &Bot) -> Infallible {
    loop {
        if let Err(error) = bot.play.privacy.remove_ended_limits().await {
            tracing::warn!(%error, "cannot remove the ended limits of deleted players");
        }
        sleep(TIDY_EVERY).await;
    }
}

async fn work(bot: &Arc<Bot>, availability: &Availability) -> Infallible {
    let (limits, mut tidied) = (Arc::default(), Instant::now());
    let due_work = DueJobs {
        bot,
        availability,
        limits,
    };
    loop {
        bot.pause(TICK).await;
        if availability.can_send()
            && let Err(error) = due_work.start().await
        {
            tracing::error!(%error, "cannot look for work that is due");
            bot.pause(PAUSE_AFTER_FAILURE).await;
        }
        if tidied.elapsed() >= TIDY_EVERY {
            bot.tidy();
            tidied = Instant::now();
        }
    }
}
