//! Who may be where, and what they may do there, by Discord's order of roles and overwrites.

use super::{Guild, Place, PlaceKind, World};
use crate::{Id, Permissions};

impl World {
    pub fn guild_of(&self, place: &Place) -> Option<&Guild> {
        self.guilds.get(&place.guild?)
    }

    /// Whether the bot is a member here, and so may use the channel routes.
    pub fn has_bot(&self, place: &Place) -> bool {
        matches!(place.kind, PlaceKind::BotDm { .. })
            || self.guild_of(place).is_some_and(|guild| guild.has_bot)
    }

    pub fn has_commands(&self, place: &Place) -> bool {
        self.has_bot(place) || self.guild_of(place).is_some_and(|it| it.has_commands)
    }

    pub fn is_member(&self, person: Id, guild: &Guild) -> bool {
        if person == self.bot {
            guild.has_bot
        } else {
            self.people.contains_key(&person) && !guild.gone.contains(&person)
        }
    }

    pub fn can_see(&self, person: Id, place: &Place) -> bool {
        let belongs = match place.kind {
            PlaceKind::BotDm { user } => user == person,
            _ => (self.guild_of(place)).is_none_or(|guild| self.is_member(person, guild)),
        };
        let held = self.permissions(person, place);
        let is_let_in = !place.private
            || place.members.contains(&person)
            || held.allow(Permissions::MANAGE_THREADS);
        belongs && is_let_in && held.allow(Permissions::VIEW_CHANNEL)
    }

    pub fn bot_permissions(&self, place: &Place) -> Permissions {
        self.permissions(self.bot, place)
    }

    pub fn permissions(&self, person: Id, place: &Place) -> Permissions {
        let guild = (self.guild_of(place)).filter(|guild| self.is_member(person, guild));
        let usual = match guild {
            Some(guild) => guild.permissions(person),
            None if person == self.bot => Permissions::GUEST,
            None => Permissions::MEMBER,
        };
        if usual.contains(Permissions::ADMINISTRATOR) {
            return usual;
        }
        let parent = place.parent().and_then(|parent| self.places.get(&parent));
        let overwrites = &parent.unwrap_or(place).overwrites;
        let everyone = guild.iter().map(|guild| guild.id).collect();
        let roles = guild.iter().flat_map(|it| it.roles_of(person)).collect();
        let steps: [Vec<Id>; 3] = [everyone, roles, vec![person]];
        steps.iter().fold(usual, |held, ids| {
            let step = || ids.iter().filter_map(|id| overwrites.get(id));
            (held - step().map(|it| it.deny).collect()) | step().map(|it| it.allow).collect()
        })
    }
}
