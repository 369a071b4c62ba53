//! Autocomplete.

use tokio::time::timeout;

use crate::discord::client::{ANSWER_TIME, Address, Rest};
use crate::discord::input::{Interaction, Options};
use crate::discord::metrics::Ended;
use crate::game::{Caller, Refusal};
use crate::play::{Error, Result, Services};
use crate::tournament::StartReader;
use crate::view::choices::{self, Choice};
use crate::view::command_names::PlayerCommand::{Analyse, Replay, Review, Tournament};
use crate::view::command_names::{AdminCommand, Opt};
use crate::view::tournament::{list, time_choices};

/// Answers an autocomplete. Suggestions cannot be deferred or refused, so any error gives an empty list.
pub(in crate::discord) async fn suggest(
    play: &Services,
    rest: &Rest,
    address: &Address,
    typing: &Interaction,
    caller: &Caller,
) -> Ended {
    let (handled, found) = match timeout(ANSWER_TIME / 2, suggestions(play, typing, caller)).await {
        Ok(Ok(found)) => (Ended::Done, found),
        Ok(Err(Error::Refused(_))) => (Ended::Refused, Vec::new()),
        Ok(Err(error @ Error::Fault(_))) => {
            tracing::error!(%error, "autocomplete failed");
            (Ended::Failed, Vec::new())
        }
        Err(_) => (Ended::Failed, Vec::new()),
    };
    let listed = found.into_iter().map(|choice| (choice.label, choice.value));
    if let Err(failure) = address.suggest(rest, listed).await {
        tracing::debug!(%failure, "suggestions were not delivered");
    }
    handled
}

async fn suggestions(
    play: &Services,
    typing: &Interaction,
    caller: &Caller,
) -> Result<Vec<Choice>> {
    let options = Options::of(typing)?;
    if options.subcommand() == Ok(Tournament) {
        let (option, typed) = options.within_group()?.focused().unwrap_or_default();
        if option == <&str>::from(Opt::Starts) {
            let reader = StartReader {
                now: play.now(),
                zone: play.settings.of_server(caller.place.scope).await?.timezone,
                language: caller.language,
            };
            return Ok(time_choices::starts(reader, typed));
        }
        let all = play.tournament.list(caller).await?;

        return Ok(list::choices(caller.language, &all, typed));
    }
    let (option, typed) = options.focused().ok_or(Refusal::UnknownCommand)?;
    if option == <&str>::from(Opt::Timezone) {
        return Ok(time_choices::zones(caller.language, typed, play.now()));
    }
    if option == <&str>::from(Opt::Move) {
        let named = options.game()?;
        let games = play.game.games_for_move(caller, named).await?;
        return Ok(choices::moves(caller, &games, typed));
    }
    let games = match (options.subcommand(), options.subcommand()) {
        (Ok(Review | Replay | Analyse), _) => {
            let rounds = play.coach.past_rounds_of(caller).await?;
            return Ok(choices::rounds(caller.language, &rounds, typed));
        }
        (_, Ok(command @ (AdminCommand::End | AdminCommand::Void))) => {
            let moderator = play.admin.authorize_moderator(caller).await?;
            moderator.games(command == AdminCommand::End, typed).await?
        }
        (_, Ok(AdminCommand::Export)) => {
            let all = play.tournament.list(caller).await?;
            return Ok(list::choices(caller.language, &all, typed));
        }
        _ => play.game.open_games_of(caller).await?,
    };
    Ok(choices::games(caller.language, &games, typed))
}
