//! Users, channels and messages as Discord writes them.

mod messages;

use std::time::SystemTime;

use serde_json::{Value, json};
use time::OffsetDateTime;
use time::format_description::well_known::Rfc3339;

use crate::world::{Person, Place};

pub(crate) fn user(person: &Person) -> Value {
    // A handle is plain; only the display name can hold anything.
    let handle: String = person
        .name
        .chars()
        .filter(char::is_ascii_alphanumeric)
        .collect();
    let (username, global_name) = match handle.len() {
        _ if person.bot => (person.name.clone(), None),
        2..=32 => (handle.to_ascii_lowercase(), Some(&person.name)),
        _ => (format!("user{}", person.id), Some(&person.name)),
    };
    json!({
        "id": person.id,
        "username": username,
        "global_name": global_name,
        "discriminator": "0",
        "avatar": null,
        "bot": person.bot,
    })
}

/// A member without its `user`, as in resolved options.
pub(crate) fn partial_member(person: &Person, place: &Place) -> Value {
    json!({
        "nick": null,
        "roles": [],
        "joined_at": timestamp(person.id.created()),
        "deaf": false,
        "mute": false,
        "flags": 0,
        "permissions": place.permissions(person),
    })
}

fn timestamp(time: SystemTime) -> Option<String> {
    OffsetDateTime::from(time).format(&Rfc3339).ok()
}
