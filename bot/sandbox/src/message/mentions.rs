//! Who a new message notifies.

use serde::Deserialize;

use crate::error::{ApiResult, require, require_count};
use crate::world::{Place, World};
use crate::{Id, Permissions};

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Kind {
    Users,
    Roles,
    Everyone,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct AllowedMentions {
    parse: Vec<Kind>,
    users: Vec<Id>,
    roles: Vec<Id>,
}

impl AllowedMentions {
    /// What holds when a message does not say.
    pub fn usual(answers_interaction: bool) -> Self {
        let parse = if answers_interaction {
            vec![Kind::Users]
        } else {
            vec![Kind::Users, Kind::Everyone]
        };
        Self {
            parse,
            ..Self::default()
        }
    }

    pub fn check(&self) -> ApiResult {
        for (kind, listed) in [(Kind::Users, &self.users), (Kind::Roles, &self.roles)] {
            require_count("allowed mentions", listed.len(), 0..=100)?;
            let both = self.parse.contains(&kind) && !listed.is_empty();
            require(
                !both,
                "allowed_mentions both parses and lists one kind of mention",
            )?;
        }
        Ok(())
    }

    /// Mentions count even inside code or after a backslash, since Discord promises no exception.
    pub fn pinged(&self, content: &str, place: &Place, world: &World) -> Vec<Id> {
        let calls_everyone = content.contains("@everyone") || content.contains("@here");
        if calls_everyone && self.parse.contains(&Kind::Everyone) {
            return world
                .everyone()
                .filter(|person| !person.bot)
                .map(|person| person.id)
                .collect();
        }
        let mut pinged = Vec::new();
        let mentioned = content.split("<@").skip(1).filter_map(|rest| {
            rest.strip_prefix('!')
                .unwrap_or(rest)
                .split_once('>')?
                .0
                .parse::<Id>()
                .ok()
        });
        for id in mentioned {
            let allowed = self.parse.contains(&Kind::Users) || self.users.contains(&id);
            if allowed && world.people.contains_key(&id) && !pinged.contains(&id) {
                pinged.push(id);
            }
        }
        for holder in self.role_holders(content, place, world) {
            if !pinged.contains(&holder) {
                pinged.push(holder);
            }
        }
        pinged
    }

    fn role_holders(&self, content: &str, place: &Place, world: &World) -> Vec<Id> {
        let Some(guild) = world.guild_of(place) else {
            return Vec::new();
        };
        let may_mention_all = (world.bot_permissions(place)).allow(Permissions::MENTION_EVERYONE);
        let is_pinged = |role: &Id| {
            content.contains(&format!("<@&{role}>"))
                && (self.parse.contains(&Kind::Roles) || self.roles.contains(role))
                && (may_mention_all || guild.roles.get(role).is_some_and(|it| it.mentionable))
        };
        let holders = guild.holders.iter().filter(|(_, role)| is_pinged(role));
        holders.map(|&(holder, _)| holder).collect()
    }
}
