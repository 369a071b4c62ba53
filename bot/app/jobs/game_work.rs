//! Runs a game's job (its warning, its deadline or the computer's turn), and then syncs its messages.

use crate::basics::{GameId, Timestamp};
use crate::discord::{Bot, Failure};
use crate::game::Reach;
use crate::play::Result;
use crate::posting::{GameDetails, Shown};
use crate::schedule::GameJob;

/// Returns `false` if a retry is needed.
pub async fn run(
    bot: &Bot,
    id: GameId,
    job: GameJob,
    served_until: Option<Timestamp>,
) -> Result<bool> {
    let play = &bot.play;
    match (job, served_until) {
        (GameJob::Alerts, _) => return bot.delivery.send_alerts(id).await,
        (GameJob::Warning, _) => play.schedule.queue_deadline_warning(id).await?,
        (GameJob::Deadline, Some(served_until)) => {
            let server = check_reach(bot, id).await?;
            play.schedule
                .enforce_deadline(id, served_until, server)
                .await?;
        }
        (GameJob::ComputerTurn, _) => {
            if let Some(details) = play.game.details(id).await? {
                play.game.let_computer_play(details).await?;
            }
        }
        _ => {}
    }
    bot.delivery.sync(id).await
}

/// Asks whether the players could reach their game, since the bot may have been removed from its
/// server, or that one server may be down.
async fn check_reach(bot: &Bot, id: GameId) -> Result<Reach> {
    let can_be_lost =
        |GameDetails { game, .. }: &GameDetails| game.in_server && game.phase.has_stakes();
    let Some(details) = bot.play.game.details(id).await?.filter(can_be_lost) else {
        return Ok(Reach::Reached);
    };
    // The bot may have been stopped between a closed table and the next.
    if details.awaits_table() {
        return Ok(Reach::Pending);
    }
    let channel = details.posting.channel;
    // The channel may have closed after the warning, or the player may take no warnings.
    if details.is_excused_by_closed_channel() && bot.rest.is_closed(channel).await {
        bot.delivery.redraw(id).await;
        return Ok(match bot.play.game.details(id).await? {
            Some(redrawn) if redrawn.posting.channel != channel => Reach::Relocated,
            _ => Reach::Unreachable,
        });
    }
    let GameDetails { game, posting, .. } = details;
    // The wait for `Ready` has no warning, which would have found its message or thread deleted.
    if game.round().is_none() {
        bot.delivery.redraw(id).await;
        let is_in_place = |redrawn: GameDetails| {
            redrawn.posting.message == posting.message && redrawn.posting.shown != Shown::Unknown
        };
        if !bot.play.game.details(id).await?.is_some_and(is_in_place) {
            return Ok(Reach::Pending);
        }
    }
    match bot.rest.is_in_server(game.scope).await {
        Ok(true) => Ok(Reach::Reached),
        Ok(false) => Ok(Reach::Unreachable),
        Err(Failure::Transient(_) | Failure::Unheard(_)) => Ok(Reach::Pending),
        Err(failure) => Err(anyhow::Error::new(failure).into()),
    }
}
