//! Registering the commands where they belong, and nowhere else.

use std::time::Duration;

use anyhow::bail;
use reqwest::Method;
use serde_json::Value;
use serenity::all::GuildId;
use serenity::http::Route;
use tokio::time::sleep;

use super::command_definitions::{Usable, definitions};
use super::failure::{Failure, Sent};
use super::http::HttpRequest;
use super::permissions::invite_link;
use super::rest::{Identified, Rest};
use crate::basics::{Registered, Scope};

const FIRST_PAUSE: Duration = Duration::from_secs(2);
const LONGEST_PAUSE: Duration = Duration::from_mins(10);

/// Brings the commands up to date, in one `server` or else everywhere, and removes them from where
/// they were `before`. It waits out whatever may pass, and fails only if the bot has no commands.
pub async fn register(
    rest: &Rest,
    server: Option<Scope>,
    before: Registered,
) -> anyhow::Result<()> {
    let mut pause = FIRST_PAUSE;
    loop {
        let done = async {
            update(rest, server).await?;
            remove_elsewhere(rest, server, before).await
        };
        match done.await {
            Ok(()) => return Ok(()),
            Err(Failure::Unreachable | Failure::NotInServer) if server.is_some() => bail!(
                "the bot is not in the server that DISCORD_GUILD_ID names; invite it first: {}",
                invite_link(rest)
            ),
            Err(failure) if failure.may_pass() => {
                tracing::warn!(%failure, "the commands are not registered yet; any that stand are served meanwhile");
                sleep(failure.pause().max(pause)).await;
                pause = LONGEST_PAUSE.min(pause * 2);
            }
            Err(failure) => bail!("cannot register the commands: {failure}"),
        }
    }
}

async fn update(rest: &Rest, server: Option<Scope>) -> Sent<()> {
    let route = route(rest, server.map(|server| server.0.into()));
    // Unasked, Discord leaves the translations out, and every start would send the commands again.
    let request = HttpRequest::new(Method::GET, route).query("?with_localizations=true");
    let standing: Value = rest.http.persist(&request).await?.read()?;
    let send = async |usable: Usable| {
        let wanted = definitions(usable);
        match is_same(&wanted, &standing) {
            true => Ok(()),
            false => {
                tracing::debug!("sending the commands");
                rest.put(route, &wanted).await
            }
        }
    };
    let mut sent = send(server.map_or(Usable::Everywhere, |_| Usable::OneServer)).await;
    if let (Err(Failure::Rejected(cause)), None) = (&sent, server) {
        tracing::warn!(
            cause,
            "registering without user installs; enable User Install in the Developer Portal to offer them"
        );
        sent = send(Usable::WhereInvited).await;
    }
    match sent {
        Err(Failure::Rejected(cause)) if !is_unset(&standing) => {
            tracing::error!(
                cause,
                "Discord rejected the new commands; serving the old ones"
            );
            Ok(())
        }
        sent => sent,
    }
}

async fn remove_elsewhere(rest: &Rest, server: Option<Scope>, before: Registered) -> Sent<()> {
    let mut places: Vec<Option<GuildId>> = vec![None];
    match before {
        Registered::Everywhere => {}
        Registered::In(earlier) => places.push(Some(earlier.0.into())),
        Registered::Unrecorded => {
            let servers: Vec<Identified> = rest.get(Route::UserMeGuilds).await?;
            places.extend(servers.iter().map(|server| Some(server.id.get().into())));
        }
    }
    places.retain(|&place| place != server.map(|server| server.0.into()));
    for route in places.into_iter().map(|place| route(rest, place)) {
        match rest.get::<Value>(route).await {
            Ok(standing) if !is_unset(&standing) => rest.put(route, &[(); 0]).await?,
            Err(failure) if failure.may_pass() => return Err(failure),
            // A server that has removed the bot has lost its commands too.
            Ok(_) | Err(_) => {}
        }
    }
    Ok(())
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

/// Whether Discord's list says what ours does. It adds fields of its own, and leaves out defaults.
fn is_same(wanted: &Value, standing: &Value) -> bool {
    /// Those that we do not send are for Discord to fill in.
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
    let same_field = |field: &&str| is_same(&wanted[field], &standing[field]);
    match (wanted, standing) {
        _ if is_unset(wanted) || is_unset(standing) => is_unset(wanted) == is_unset(standing),
        (Value::Array(ours), Value::Array(theirs)) => {
            ours.len() == theirs.len()
                && ours
                    .iter()
                    .zip(theirs)
                    .all(|(one, other)| is_same(one, other))
        }
        (Value::Object(ours), _) if ours.contains_key("name") => {
            COMPARED.iter().all(same_field)
                && FILLED_IN
                    .iter()
                    .filter(|field| !wanted[field].is_null())
                    .all(same_field)
        }
        _ => wanted == standing,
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
