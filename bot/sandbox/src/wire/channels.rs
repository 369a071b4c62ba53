//! Channels and threads.

use serde_json::{Value, json};

use super::timestamp;
use crate::Id;
use crate::state::State;
use crate::world::{Place, PlaceKind, World};

const ROLE_OVERWRITE: u8 = 0;
const MEMBER_OVERWRITE: u8 = 1;

impl State {
    pub fn channel_json(&self, place: &Place) -> Value {
        if let PlaceKind::BotDm { user } = place.kind {
            return json!({ "id": place.id, "type": 1, "recipients": [self.user_json(user)] });
        }
        let mut channel = partial_channel(place);
        if let Some(owner) = place.owner {
            channel["owner_id"] = json!(owner);
        }
        channel
    }

    /// With the overwrites, which no interaction carries.
    pub fn whole_channel_json(&self, place: &Place) -> Value {
        let mut channel = self.channel_json(place);
        if let (Some(guild), None) = (self.world.guild_of(place), place.parent()) {
            let overwrites = place.overwrites.iter().map(|(id, it)| {
                let is_role = guild.roles.contains_key(id);
                let kind = if is_role {
                    ROLE_OVERWRITE
                } else {
                    MEMBER_OVERWRITE
                };
                json!({ "id": id, "type": kind, "allow": it.allow, "deny": it.deny })
            });
            channel["permission_overwrites"] = overwrites.collect();
        }
        channel
    }
}

/// The value of a channel option, with what the caller and the bot may do there.
pub(crate) fn resolved_channel(place: &Place, caller: Id, world: &World) -> Value {
    let mut channel = partial_channel(place);
    channel["permissions"] = json!(world.permissions(caller, place));
    channel["app_permissions"] = json!(world.bot_permissions(place));
    channel
}

fn partial_channel(place: &Place) -> Value {
    let mut channel = json!({ "id": place.id, "type": place.channel_type(), "name": place.name });
    if let Some(guild) = place.guild {
        channel["guild_id"] = json!(guild);
        channel["flags"] = json!(0);
        channel["parent_id"] = json!(place.parent());
    }
    if place.parent().is_some() {
        channel["thread_metadata"] = json!({
            "archived": place.archived,
            "locked": place.locked,
            "auto_archive_duration": place.archive_minutes,
            "archive_timestamp": timestamp(place.id.created()),
        });
    } else if place.guild.is_some() {
        channel["position"] = json!(0);
    }
    channel
}
