//! Users, servers, channels and messages as Discord writes them.

mod channels;
mod guilds;
mod messages;

use std::time::SystemTime;

use serde_json::{Value, json};
use time::OffsetDateTime;
use time::format_description::well_known::Rfc3339;

pub(crate) use channels::resolved_channel;
pub(crate) use guilds::{guild, member, member_in, role, roles};

use crate::world::Person;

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

fn timestamp(time: SystemTime) -> Option<String> {
    OffsetDateTime::from(time).format(&Rfc3339).ok()
}
