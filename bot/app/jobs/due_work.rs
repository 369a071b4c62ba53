//! Starts the jobs that are due, the most urgent first, and only as fast as their requests can be sent.

use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;

use super::availability::Availability;
use super::channel_limit::ChannelLimits;
use super::game_work;
use crate::basics::Timestamp;
use crate::discord::Bot;
use crate::play::Result;
use crate::schedule::{Due, GameJob, Job, LATEST_START};

/// A job that failed is still due; this keeps it from being retried at every tick.
pub const PAUSE_AFTER_FAILURE: Duration = Duration::from_secs(3);
/// Requests are queued this far ahead: enough to last between ticks, and the most that an urgent job waits.
const SENDING_AHEAD: Duration = Duration::from_millis(400);

pub struct DueJobs<'a> {
    pub bot: &'a Arc<Bot>,
    pub availability: &'a Availability,
    pub limits: Arc<Mutex<ChannelLimits>>,
}

impl DueJobs<'_> {
    pub async fn start(&self) -> Result<()> {
        let full = self.limits.lock().begin_search();
        let found = self.bot.play.schedule.due_jobs(&full).await?;
        let served_until = self.availability.served_until();
        let mut room = self.bot.rest.room_within(SENDING_AHEAD);
        for due in found {
            if self.is_ready(due, served_until) && room > 0 && self.limits.lock().try_begin(due) {
                room -= 1;
                self.spawn(due, served_until);
            }
        }
        Ok(())
    }

    /// Deadlines are enforced only up to the time at which the bot is known to have served players.
    fn is_ready(&self, due: Due, served_until: Option<Timestamp>) -> bool {
        use GameJob::*;
        let (game, job) = match due.job {
            Job::Game(game, job) => (game, job),
            // A start that is this late may have been missed in an outage, which a check has to find first.
            Job::Tournament(_) if self.bot.play.now().since(due.at) > LATEST_START => {
                let is_served = served_until.is_some_and(|until| due.at <= until);
                if !is_served {
                    self.availability.request_check();
                }
                return is_served;
            }
            Job::Tournament(_) | Job::Server(..) => return true,
        };
        match (job, served_until) {
            (Notice | Board | ComputerTurn | Alerts, _) => !self.bot.delivery.is_sending(game),
            (Deadline, Some(served_until)) if due.at > served_until => {
                self.availability.request_check();
                false
            }
            (Warning | Deadline, _) => served_until.is_some(),
        }
    }

    fn spawn(&self, due: Due, served_until: Option<Timestamp>) {
        let (bot, limits) = (Arc::clone(self.bot), Arc::clone(&self.limits));
        // The job has its own task, so that a panic still frees its place in the channel's limit.
        let task = self.bot.tasks.spawn(async move {
            match due.job {
                Job::Game(game, job) => game_work::run(&bot, game, job, served_until).await,
                Job::Tournament(id) => bot.delivery.sync_tournament(id).await,
                Job::Server(server, job) => bot.server_jobs().run(server, job).await,
            }
        });
        let bot = Arc::clone(self.bot);
        tokio::spawn(async move {
            let panicked = |panic| Err(anyhow::Error::new(panic).into());
            let succeeded = task.await.unwrap_or_else(panicked);
            if let Err(error) = &succeeded {
                tracing::error!(job = ?due.job, %error, "a due job failed");
                bot.pause(PAUSE_AFTER_FAILURE).await;
            }
            limits.lock().end(due, succeeded.unwrap_or(false));
        });
    }
}
