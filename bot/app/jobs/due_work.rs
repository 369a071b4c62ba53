//! Starting the work that is due: the urgent first, and only as fast as it can be sent.

use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::time::sleep;

use super::availability::Availability;
use super::channel_limit::ChannelLimits;
use crate::basics::{GameId, Timestamp};
use crate::discord::{Bot, Failure};
use crate::game::{Due, Reach, WorkKind};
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
            let may_begin = match (due.kind, served_until) {
                (WorkKind::Warning | WorkKind::Deadline, None) => false,
                (WorkKind::Deadline, Some(served_until)) if due.at > served_until => {
                    self.availability.ask_for_confirmation();
                    false
                }
                (WorkKind::Notice | WorkKind::Board | WorkKind::ComputerTurn, _) => {
                    !self.bot.delivery.is_sending(due.game)
                }
                _ => true,
            };
            if may_begin && room > 0 && self.limits.lock().begin(due.kind, due.channel, due.game) {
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
            .spawn(async move { carry_out(&bot, due, served_until).await });
        tokio::spawn(async move {
            let done = work
                .await
                .unwrap_or_else(|panic| Err(anyhow::Error::new(panic).into()));
            if let Err(error) = &done {
                tracing::error!(game = %due.game, work = ?due.kind, %error, "work that was due failed");
                sleep(PAUSE_AFTER_FAILURE).await;
            }
            limits.lock().end(
                due.kind,
                due.channel,
                due.game,
                done.is_ok_and(|settled| settled),
            );
        });
    }
}

/// Says whether Discord settled every request.
async fn carry_out(
    bot: &Bot,
    Due { kind, game, .. }: Due,
    served_until: Option<Timestamp>,
) -> Result<bool> {
    match (kind, served_until) {
        (WorkKind::Warning, _) => bot.service.give_warning(game).await?,
        (WorkKind::Deadline, Some(served_until)) => {
            let server = reach_of_server(bot, game).await?;
            bot.service
                .enforce_deadline(game, served_until, server)
                .await?;
        }
        (WorkKind::ComputerTurn, _) => {
            if let Some(details) = bot.service.details(game).await? {
                bot.service.let_computer_play(details).await?;
            }
        }
        _ => {}
    }
    bot.delivery.send_owed(game).await
}

/// The bot may have been removed from the server of a game in play, or that one server may be down.
async fn reach_of_server(bot: &Bot, id: GameId) -> Result<Reach> {
    let game = bot.service.details(id).await?.map(|details| details.game);
    let Some(game) = game.filter(|game| game.in_server && game.round().is_some()) else {
        return Ok(Reach::Reached);
    };
    match bot.rest.is_in_server(game.scope).await {
        Ok(true) => Ok(Reach::Reached),
        Ok(false) => Ok(Reach::Unreachable),
        Err(Failure::Transient(_) | Failure::Unheard(_)) => Ok(Reach::Pending),
        Err(failure) => Err(anyhow::Error::new(failure).into()),
    }
}
