//! The users, channels and roles that an option can name.

use serde_json::Value;

use super::{CommandOption, OptionKind};
use crate::world::{Place, World};
use crate::{Id, wire};

/// Who types a command, and where.
pub(crate) struct Scene<'a> {
    pub world: &'a World,
    pub caller: Id,
    pub place: &'a Place,
}

impl Scene<'_> {
    /// What Discord's app would list for an option: each id, with its name after an `@` or a `#`.
    pub fn candidates(&self, option: &CommandOption) -> Vec<(Id, String)> {
        let Self {
            world,
            caller,
            place,
        } = *self;
        let guild = world.guild_of(place);
        match option.kind {
            OptionKind::User => (world.everyone())
                .map(|person| (person.id, format!("@{}", person.name)))
                .collect(),
            OptionKind::Role => (guild.iter().flat_map(|guild| &guild.roles))
                .map(|(&id, role)| (id, format!("@{}", role.name.trim_start_matches('@'))))
                .collect(),
            OptionKind::Channel => {
                let types = &option.channel_types;
                (world.ordered_places())
                    .filter(|it| guild.is_some() && it.guild == place.guild)
                    .filter(|it| types.is_empty() || types.contains(&it.channel_type()))
                    .filter(|it| world.can_see(caller, it))
                    .map(|it| (it.id, format!("#{}", it.name)))
                    .collect()
            }
            _ => Vec::new(),
        }
    }

    /// Reads a name, with or without its sign, or a mention. Unless `checked`, any channel will do.
    pub(super) fn find(&self, option: &CommandOption, text: &str, checked: bool) -> Option<Id> {
        let (sign, opening) = match option.kind {
            OptionKind::Channel => ('#', "<#"),
            OptionKind::Role => ('@', "<@&"),
            _ => ('@', "<@"),
        };
        let mentioned = (text.strip_prefix(opening))
            .and_then(|rest| rest.strip_suffix('>')?.parse::<Id>().ok());
        let name = text.strip_prefix(sign).unwrap_or(text);
        if option.kind == OptionKind::Channel && !checked {
            return mentioned.or_else(|| self.world.find_place(name));
        }
        let name = format!("{sign}{name}");
        (self.candidates(option).into_iter())
            .filter(|(id, it)| Some(*id) == mentioned || it.eq_ignore_ascii_case(&name))
            .min_by_key(|(_, it)| *it != name)
            .map(|(id, _)| id)
    }

    /// Adds what an option of this kind names to the `resolved` of an interaction's `data`.
    pub fn resolve(&self, kind: OptionKind, id: Id, data: &mut Value) {
        let Self {
            world,
            caller,
            place,
        } = *self;
        let mut add = |list: &str, json: Option<Value>| {
            if let Some(json) = json {
                data["resolved"][list][id.to_string()] = json;
            }
        };
        match kind {
            OptionKind::User => {
                let person = world.people.get(&id);
                let mut member = person.and_then(|it| wire::member_in(it, place, world));
                if let Some(Value::Object(fields)) = &mut member {
                    fields.retain(|name, _| !matches!(name.as_str(), "user" | "deaf" | "mute"));
                }
                add("users", person.map(wire::user));
                add("members", member);
            }
            OptionKind::Channel => {
                let channel = world.places.get(&id);
                add(
                    "channels",
                    channel.map(|it| wire::resolved_channel(it, caller, world)),
                );
            }
            OptionKind::Role => {
                let role = world.guild_of(place).and_then(|guild| guild.roles.get(&id));
                add("roles", role.map(|role| wire::role(id, role)));
            }
            _ => {}
        }
    }
}
