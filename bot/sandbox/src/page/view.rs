//! All that the page shows to one user in one place. It asks again at once, and waits for a change.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use axum::Json;
use axum::extract::State;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::command::{Line, Reading, Scene};
use crate::locale::LOCALES;
use crate::state::Shared;
use crate::world::{Person, Place, World};
use crate::{Id, NotSent};

const LONGEST_WAIT: Duration = Duration::from_secs(25);
const MESSAGES_SHOWN: usize = 100;
const MESSAGES_SEARCHED_FOR_PINGS: usize = 500;

/// A user or place that is missing, or unknown, means the first.
#[derive(Deserialize)]
pub(super) struct Viewpoint {
    user: Option<Id>,
    place: Option<Id>,
    /// The revision that the page already shows.
    after: Option<u64>,
}

pub(super) async fn view(
    State(shared): State<Arc<Shared>>,
    Json(wanted): Json<Viewpoint>,
) -> Result<Json<Value>, NotSent> {
    let mut changes = shared.changes();
    let changed = changes.wait_for(|&revision| Some(revision) != wanted.after);
    drop(tokio::time::timeout(LONGEST_WAIT, changed).await);
    let revision = *changes.borrow();

    shared.read(|state| {
        let world = &state.world;
        let humans = || {
            world
                .everyone()
                .filter(|person| !person.bot)
                .map(|person| person.id)
        };
        let user = humans()
            .find(|&id| Some(id) == wanted.user)
            .or_else(|| humans().next());
        let user = user.unwrap_or_default();
        let places = listed_places(user, world);
        // Someone who changes user in a DM wants that user's DM.
        let place = match wanted.place.and_then(|id| world.places.get(&id)) {
            Some(place) if world.can_see(user, place) => place.id,
            Some(place) if place.guild.is_none() => World::dm_id(user),
            _ => places.first().map(|place| place.id).unwrap_or_default(),
        };
        let (person, place) = state.visitor(user, place)?;

        let visible = state
            .messages
            .in_channel(place.id)
            .filter(|it| it.is_visible_to(user));
        let mut messages: Vec<_> = visible.rev().take(MESSAGES_SHOWN).collect();
        messages.reverse();
        let pings = state
            .messages
            .latest()
            .take(MESSAGES_SEARCHED_FOR_PINGS)
            .flat_map(|message| {
                let ping =
                    |user| json!({ "user": user, "place": message.channel, "message": message.id });
                message.pinged.iter().map(ping)
            });
        let scene = Scene {
            world,
            caller: user,
            place,
        };
        let starters = shared.config.starters.iter().filter(|starter| {
            let line = Line::parse(&starter.line, state.offered(person, place));
            line.is_ok_and(|line| line.data(Reading::Checked, &scene).is_ok())
        });
        let roles = (world
            .guild_of(place)
            .into_iter()
            .flat_map(|guild| &guild.roles))
        .map(|(id, role)| json!({ "id": id, "name": role.name }));
        Ok(Json(json!({
            "revision": revision,
            "bot": world.bot,
            "bot_is_ready": state.bot_is_ready(),
            "people": world.everyone().map(|it| person_json(it, place, world)).collect::<Value>(),
            "places": places.iter().map(|it| place_json(it, world)).collect::<Value>(),
            "user": person_json(person, place, world),
            "place": place_json(place, world),
            "has_commands": state.offered(person, place).next().is_some(),
            "starters": starters.collect::<Vec<_>>(),
            "messages": messages,
            "roles": roles.collect::<Value>(),
            "locales": LOCALES,
            "skipped_ms": world.clock.skipped.as_millis() as u64,
            "pings": pings.collect::<Value>(),
        })))
    })
}

/// Those that a user can see, with each thread after its channel.
fn listed_places(user: Id, world: &World) -> Vec<&Place> {
    let mut places: Vec<_> = (world.ordered_places())
        .filter(|place| world.can_see(user, place))
        .collect();
    let order: HashMap<Id, usize> = places.iter().map(|place| place.id).zip(0..).collect();
    places.sort_by_key(|it| {
        it.parent()
            .and_then(|id| order.get(&id))
            .or(order.get(&it.id))
    });
    places
}

/// With their roles in the place's server, the highest first.
fn person_json(person: &Person, place: &Place, world: &World) -> Value {
    let roles = world.guild_of(place).map(|guild| {
        let mut roles: Vec<Id> = guild.roles_of(person.id).collect();
        roles.sort_by_key(|&role| Reverse(guild.rank(role)));
        roles
    });
    json!({
        "id": person.id,
        "name": person.name,
        "bot": person.bot,
        "installed_app": person.installed_app,
        "locale": person.locale,
        "roles": roles.unwrap_or_default(),
    })
}

fn place_json(place: &Place, world: &World) -> Value {
    let guild = (world.guild_of(place))
        .map(|it| json!({ "id": it.id, "name": it.name, "has_bot": it.has_bot }));
    let mut json = json!(place.kind);
    json["id"] = json!(place.id);
    json["name"] = json!(place.name);
    json["guild"] = guild.into();
    json["members"] = json!(place.members);
    json
}
