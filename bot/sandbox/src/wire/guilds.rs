//! Servers, their roles and their members.

use serde_json::{Value, json};

use super::{timestamp, user};
use crate::world::{Guild, Person, Place, World};
use crate::{Id, Role};

pub(crate) fn guild(guild: &Guild) -> Value {
    json!({
        "id": guild.id,
        "name": guild.name,
        "owner_id": guild.owner,
        "roles": roles(guild),
        "preferred_locale": guild.locale,
        "afk_timeout": 300,
        "default_message_notifications": 1,
        "emojis": [],
        "explicit_content_filter": 0,
        "features": [],
        "mfa_level": 0,
        "nsfw_level": 0,
        "premium_progress_bar_enabled": false,
        "premium_tier": 0,
        "stickers": [],
        "system_channel_flags": 0,
        "verification_level": 0,
    })
}

/// In no useful order, as on Discord.
pub(crate) fn roles(guild: &Guild) -> Value {
    guild.roles.iter().map(|(&id, it)| role(id, it)).collect()
}

pub(crate) fn role(id: Id, role: &Role) -> Value {
    json!({
        "id": id,
        "name": role.name,
        "permissions": role.permissions,
        "position": role.position,
        "managed": role.managed,
        "color": 0,
        "colors": { "primary_color": 0, "secondary_color": null, "tertiary_color": null },
        "flags": 0,
        "hoist": false,
        "icon": null,
        "mentionable": role.mentionable,
        "unicode_emoji": null,
    })
}

pub(crate) fn member(person: &Person, guild: &Guild) -> Value {
    json!({
        "user": user(person),
        "nick": null,
        "roles": guild.roles_of(person.id).collect::<Vec<_>>(),
        "joined_at": timestamp(person.id.created()),
        "deaf": false,
        "mute": false,
        "flags": 0,
        "pending": false,
    })
}

/// A member with their permissions in a place, as in an interaction, if they are one there.
pub(crate) fn member_in(person: &Person, place: &Place, world: &World) -> Option<Value> {
    let guild = (world.guild_of(place)).filter(|guild| world.is_member(person.id, guild))?;
    let mut member = member(person, guild);
    member["permissions"] = json!(world.permissions(person.id, place));
    Some(member)
}
