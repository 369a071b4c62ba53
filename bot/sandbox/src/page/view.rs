//! All that the page shows to one user in one place. It asks again at once, and waits for a change.

use std::sync::Arc;
use std::time::Duration;

use axum::Json;
use axum::extract::State;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::command::Line;
use crate::state::Shared;
use crate::world::World;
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
        let visit = |&place: &Id| state.visitor(user, place).ok();
        let places: Vec<_> = world
            .places_in_order
            .iter()
            .filter_map(visit)
            .map(|(_, it)| it)
            .collect();
        // Someone who changes user in a DM wants that user's DM.
        let place = match wanted.place.and_then(|id| world.places.get(&id)) {
            Some(place) if place.admits(user) => place.id,
            Some(_) => World::dm_id(user),
            None => places.first().map(|place| place.id).unwrap_or_default(),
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
        let starters = (shared.config.starters.iter())
            .filter(|starter| Line::parse(&starter.line, state.offered(person, place)).is_ok());
        Ok(Json(json!({
            "revision": revision,
            "bot": world.bot,
            "bot_is_ready": state.bot_is_ready(),
            "people": world.everyone().collect::<Vec<_>>(),
            "places": places,
            "user": person,
            "place": place,
            "has_commands": state.offered(person, place).next().is_some(),
            "starters": starters.collect::<Vec<_>>(),
            "messages": messages,
            "pings": pings.collect::<Value>(),
        })))
    })
}
