//! A game's work: its warning, its deadline, the computer's turn, and whatever it is owed.

use super::availability::Availability;
use crate::basics::{GameId, Timestamp};
use crate::discord::{Bot, Failure};
use crate::game::{GameDetails, GameWork, Reach, Shown};
use crate::play::Result;

/// For work that fell due `at` that time.
pub fn may_begin(
    (bot, availability): (&Bot, &Availability),
    (game, work): (GameId, GameWork),
    at: Timestamp,
    served_until: Option<Timestamp>,
) -> bool {
    match (work, served_until) {
        (GameWork::Warning | GameWork::Deadline, None) => false,
        (GameWork::Deadline, Some(served_until)) if at > served_until => {
            availability.ask_for_confirmation();
            false
        }
        (GameWork::Notice | GameWork::Board | GameWork::ComputerTurn, _) => {
            !bot.delivery.is_sending(game)
        }
        _ => true,
    }
}

/// Says whether Discord settled every request.
pub async fn carry_out(
    bot: &Bot,
    (game, work): (GameId, GameWork),
    served_until: Option<Timestamp>,
) -> Result<bool> {
    match (work, served_until) {
        (GameWork::Warning, _) => bot.service.give_warning(game).await?,
        (GameWork::Deadline, Some(served_until)) => {
            let server = reach_of_server(bot, game).await?;
            bot.service
                .enforce_deadline(game, served_until, server)
                .await?;
        }
        (GameWork::ComputerTurn, _) => {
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
    let can_be_lost = |GameDetails { game, .. }: &GameDetails| {
        game.in_server && (game.round().is_some() || game.is_pairing())
    };
    let Some(details) = bot.service.details(id).await?.filter(can_be_lost) else {
        return Ok(Reach::Reached);
    };
    let GameDetails { game, posting, .. } = details;
    // The wait for `Ready` has no warning, which would have found its message or thread deleted.
    if game.round().is_none() {
        bot.delivery.redraw(id).await;
        let is_in_place = |redrawn: GameDetails| {
            redrawn.posting.message == posting.message && redrawn.posting.shown != Shown::Unknown
        };
        if !bot.service.details(id).await?.is_some_and(is_in_place) {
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
