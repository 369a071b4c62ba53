//! Starting the work that is due: the urgent first, and only as fast as it can be sent.

use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::time::sleep;

use super::availability::Availability;
use super::channel_limit::ChannelLimits;
use super::game_work;
use crate::basics::Timestamp;
use crate::discord::Bot;
use crate::game::{Due, Work};
use crate::play::Result;

/// Work that failed is still due; this keeps it from being tried at every tick.
pub const PAUSE_AFTER_FAILURE: Duration = Duration::from_secs(3);
/// Enough to keep the pace between two ticks, and all that urgent work can find ahead of it.
const SENDING_AHEAD: Duration = Duration::from_millis(400);

pub struct DueWork<'a> {
    bot: &'a Arc<Bot>,
    availability: &'a Availability,
    limits: Arc<Mutex<ChannelLimits>>,
}

impl<'a> DueWork<'a> {
    pub fn new(bot: &'a Arc<Bot>, availability: &'a Availability) -> Self {
        Self {
            bot,
            availability,
            limits: Arc::default(),
        }
    }

    pub async fn start(&self) -> Result<()> {
        let full = self.limits.lock().full();
        let found = self.bot.service.due(&full).await?;
        let served_until = self.availability.served_until();
        let mut room = self.bot.rest.room_within(SENDING_AHEAD);
        for due in found {
            let may_begin = match due.work {
                Work::Tournament(_) | Work::Server(..) => true,
                Work::Game(game, work) => game_work::may_begin(
                    (self.bot, self.availability),
                    (game, work),
                    due.at,
                    served_until,
                ),
            };
            if may_begin && room > 0 && self.limits.lock().try_begin(due) {
                room -= 1;
                self.spawn(due, served_until);
            }
        }
        Ok(())
    }

    fn spawn(&self, due: Due, served_until: Option<Timestamp>) {
        let (bot, limits) = (Arc::clone(self.bot), Arc::clone(&self.limits));
        // In a task of its own, so that a panic still frees its place.
        let work = self
            .bot
            .tasks
            .spawn(async move { carry_out(&bot, due.work, served_until).await });
        tokio::spawn(async move {
            let done = work
                .await
                .unwrap_or_else(|panic| Err(anyhow::Error::new(panic).into()));
            if let Err(error) = &done {
                tracing::error!(work = ?due.work, %error, "work that was due failed");
                sleep(PAUSE_AFTER_FAILURE).await;
            }
            limits.lock().end(due, done.is_ok_and(|settled| settled));
        });
    }
}

/// Says whether Discord settled every request.
async fn carry_out(bot: &Bot, work: Work, served_until: Option<Timestamp>) -> Result<bool> {
    match work {
        Work::Game(game, work) => game_work::carry_out(bot, (game, work), served_until).await,
        Work::Tournament(id) => bot.delivery.keep_tournament(id).await,
        Work::Server(server, work) => bot.work_for_server(server, work).await,
    }
}
