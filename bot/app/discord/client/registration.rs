//! Registering the commands where they belong, and nowhere else.

use std::iter::zip;
use std::time::Duration;

use anyhow::bail;
use serde_json::Value;
use serenity::all::GuildId;
use serenity::http::{LightMethod, Route};
use tokio::time::sleep;

use super::application::Application;
use super::command_definitions::{CommandScope, definitions};
use super::failure::{Failure, Sent};
use super::http::HttpRequest;
use super::permissions::invite_link;
use super::rest::{Rest, WithId};
use crate::basics::{Registered, Scope};
use crate::language::Language;
use crate::view::commands::commands;

const FIRST_BACKOFF: Duration = Duration::from_secs(2);
const LONGEST_BACKOFF: Duration = Duration::from_mins(10);
const SLASH_COMMAND: u8 = 1;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Registration {
    /// Discord refused a change, so older commands remain. The log says why.
    Incomplete,
    Complete,
}

/// Registers the commands in one `server`, or else globally, and removes them from where they were
/// `before`. It retries transient failures, and fails only if the bot is left with no commands.
pub async fn register(
    rest: &Rest,
    server: Option<Scope>,
    before: Registered,
) -> anyhow::Result<Registration> {
    let mut backoff = FIRST_BACKOFF;
    loop {
        let done = async {
            let updated = update(rest, server).await?;
            Sent::Ok(updated.min(remove_elsewhere(rest, server, before).await?))
        };
        match done.await {
            Ok(outcome) => return Ok(outcome),
            Err(Failure::Unreachable | Failure::NotInServer) if server.is_some() => bail!(
                "the bot is not in the server that DISCORD_GUILD_ID names; invite it first: {}",
                invite_link(rest)
            ),
            Err(failure) if failure.is_transient() => {
                tracing::warn!(%failure, "the commands are not registered yet; any that stand are served meanwhile");
                sleep(failure.pause().max(backoff)).await;
                backoff = LONGEST_BACKOFF.min(backoff * 2);
            }
            Err(failure) => bail!("cannot register the commands: {failure}"),
        }
    }
}

pub enum CommandsState {
    Current,
    Missing,
    Outdated,
    /// They are registered in the one server, and globally too.
    ListedTwice,
}

/// Compares the registered commands with those that [`register`] would send, and changes nothing.
pub async fn commands_state(
    rest: &Rest,
    server: Option<Scope>,
    application: &Application,
) -> Sent<CommandsState> {
    let ours_in = async |place| Sent::Ok(fetch_existing(rest, route(rest, place)).await?.ours);
    let scopes = match server {
        Some(_) => &[CommandScope::OneServer][..],
        None if application.has_user_install() => &[CommandScope::Everywhere],
        // A restart would not replace commands that were registered while user installs were on.
        None => &[CommandScope::WhereInvited, CommandScope::Everywhere],
    };
    let ours = ours_in(server.map(|server| server.0.into())).await?;
    Ok(if is_unset(&ours) {
        CommandsState::Missing
    } else if !scopes.iter().any(|&it| is_same(&definitions(it), &ours)) {
        CommandsState::Outdated
    } else if server.is_some() && !is_unset(&ours_in(None).await?) {
        CommandsState::ListedTwice
    } else {
        CommandsState::Current
    })
}

async fn update(rest: &Rest, server: Option<Scope>) -> Sent<Registration> {
    let route = route(rest, server.map(|server| server.0.into()));
    let ExistingCommands { ours, others } = fetch_existing(rest, route).await?;
    let send = async |scope: CommandScope| {
        let wanted = definitions(scope);
        if is_same(&wanted, &ours) {
            return Ok(());
        }
        tracing::debug!("sending the commands");
        let all = wanted.as_array().into_iter().flatten().chain(&others);
        rest.put(route, &all.collect::<Vec<_>>()).await
    };
    let mut sent = send(server.map_or(CommandScope::Everywhere, |_| CommandScope::OneServer)).await;
    if let (Err(Failure::Rejected(cause)), None) = (sent.clone(), server) {
        sent = send(CommandScope::WhereInvited).await.inspect(|()| {
            tracing::warn!(
                cause,
                "registered without user installs; enable User Install in the Developer Portal to offer them"
            )
        });
    }
    match sent {
        Err(Failure::Rejected(cause)) if !is_unset(&ours) => {
            tracing::error!(
                cause,
                "Discord rejected the new commands; serving the old ones"
            );
            Ok(Registration::Incomplete)
        }
        sent => sent.map(|()| Registration::Complete),
    }
}

async fn remove_elsewhere(
    rest: &Rest,
    server: Option<Scope>,
    before: Registered,
) -> Sent<Registration> {
    let mut places: Vec<Option<GuildId>> = vec![None];
    match before {
        Registered::Everywhere => {}
        Registered::In(earlier) => places.push(Some(earlier.0.into())),
        Registered::Unrecorded => {
            let servers: Vec<WithId> = rest.get(Route::UserMeGuilds).await?;
            places.extend(servers.iter().map(|server| Some(server.id.get().into())));
        }
    }
    places.retain(|&place| place != server.map(|server| server.0.into()));
    let mut outcome = Registration::Complete;
    for route in places.into_iter().map(|place| route(rest, place)) {
        let removed = match fetch_existing(rest, route).await {
            Ok(ExistingCommands { ours, others }) if !is_unset(&ours) => {
                rest.put(route, &others).await
            }
            found => found.map(drop),
        };
        match removed {
            // A server that has removed the bot has lost its commands too.
            Ok(()) | Err(Failure::Unreachable | Failure::NotInServer) => {}
            Err(failure) if failure.is_transient() => return Err(failure),
            Err(failure) => {
                tracing::error!(%failure, "cannot remove the old commands, so some are listed twice");
                outcome = Registration::Incomplete;
            }
        }
    }
    Ok(outcome)
}

/// The commands that are registered in one place.
struct ExistingCommands {
    ours: Value,
    /// A bulk update has to list these too, or it removes them. Discord adds one for Activities.
    others: Vec<Value>,
}

async fn fetch_existing(rest: &Rest, route: Route<'_>) -> Sent<ExistingCommands> {
    let mut request = HttpRequest::new(LightMethod::Get, route);
    // Without this, Discord omits the translations, and every start would send the commands again.
    request.query.push(("with_localizations", "true".into()));
    let all: Vec<Value> = rest.http.send_idempotent(&request).await?.read()?;
    let names = commands(Language::ENGLISH).map(|command| command.name);
    let (ours, others): (Vec<_>, _) = all.into_iter().partition(|command| {
        command["type"] == SLASH_COMMAND && names.iter().any(|name| command["name"] == *name)
    });
    let ours = ours.into();
    Ok(ExistingCommands { ours, others })
}

fn route(rest: &Rest, server: Option<GuildId>) -> Route<'static> {
    let application_id = rest.application();
    server.map_or(Route::Commands { application_id }, |guild_id| {
        Route::GuildCommands {
            application_id,
            guild_id,
        }
    })
}

/// Whether Discord's list matches ours. Discord adds fields of its own, and omits defaults.
fn is_same(wanted: &Value, existing: &Value) -> bool {
    /// Discord fills these in if we do not send them.
    const FILLED_IN: [&str; 3] = ["type", "contexts", "integration_types"];
    const COMPARED: [&str; 13] = [
        "name",
        "description",
        "name_localizations",
        "description_localizations",
        "default_member_permissions",
        "options",
        "required",
        "autocomplete",
        "choices",
        "value",
        "min_value",
        "max_value",
        "max_length",
    ];
    let same_field = |field: &&str| is_same(&wanted[field], &existing[field]);
    match (wanted, existing) {
        _ if is_unset(wanted) || is_unset(existing) => is_unset(wanted) == is_unset(existing),
        (Value::Array(ours), Value::Array(theirs)) => {
            ours.len() == theirs.len() && zip(ours, theirs).all(|(a, b)| is_same(a, b))
        }
        (Value::Object(ours), _) if ours.contains_key("name") => {
            let given = FILLED_IN.iter().filter(|field| !wanted[field].is_null());
            COMPARED.iter().chain(given).all(same_field)
        }
        _ => wanted == existing,
    }
}

fn is_unset(value: &Value) -> bool {
    match value {
        Value::Null | Value::Bool(false) => true,
        Value::Array(items) => items.is_empty(),
        Value::Object(fields) => fields.is_empty(),
        _ => false,
    }
}
