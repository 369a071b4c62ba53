//! Reading a server and its members, and making, giving and taking roles.

use serde::Deserialize;
use serde_json::Value;

use crate::error::{ApiResult, Code, require_length};
use crate::state::State;
use crate::world::{Guild, Person};
use crate::{Id, Permissions, Role, wire};

impl State {
    pub(super) fn guild(&self, id: Id) -> ApiResult<&Guild> {
        let guild = self.world.guilds.get(&id).filter(|guild| guild.has_bot);
        Ok(guild.ok_or(Code::UNKNOWN_GUILD)?)
    }

    /// Without the threads, and without the channels that are hidden from the bot.
    pub(super) fn list_channels(&self, guild: Id) -> ApiResult<Value> {
        self.guild(guild)?;
        let places = self.world.places.values();
        let channels = places.filter(|it| it.guild == Some(guild) && it.parent().is_none());
        let shown = channels.filter(|it| self.world.can_see(self.world.bot, it));
        Ok(shown.map(|it| self.whole_channel_json(it)).collect())
    }

    pub(super) fn member(&self, guild: Id, user: Id) -> ApiResult<(&Guild, &Person)> {
        let guild = self.guild(guild)?;
        let person = self.world.people.get(&user).ok_or(Code::UNKNOWN_USER)?;
        if !self.world.is_member(user, guild) {
            return Err(Code::UNKNOWN_MEMBER.into());
        }
        Ok((guild, person))
    }

    pub(super) fn get_member(&self, guild: Id, user: Id) -> ApiResult<Value> {
        let (guild, person) = self.member(guild, user)?;
        Ok(wire::member(person, guild))
    }

    /// As on Discord, it has the permissions of `@everyone` unless the body names others.
    pub(super) fn create_role(&mut self, guild: Id, body: Value) -> ApiResult<Value> {
        #[derive(Deserialize)]
        struct NewRole {
            name: String,
            permissions: Option<Permissions>,
        }
        let NewRole { name, permissions } = serde_json::from_value(body)?;
        require_length("a role's name", &name, 1..=100)?;
        let server = self.guild(guild)?;
        let permissions = permissions.unwrap_or(server.roles[&guild].permissions);
        if !(server.permissions(self.world.bot)).allow(Permissions::MANAGE_ROLES | permissions) {
            return Err(Code::MISSING_PERMISSIONS.into());
        }
        let server = (self.world.guilds.get_mut(&guild)).ok_or(Code::UNKNOWN_GUILD)?;
        server.made_roles.push(name.clone());
        let id = server.add_lowest_role(Role::new(name).permissions(permissions));
        let made = wire::role(id, &server.roles[&id]);
        self.save_world();
        Ok(made)
    }

    /// Giving a role twice, or taking one that is not held, is no error.
    pub(super) fn set_role(&mut self, guild: Id, user: Id, role: Id, held: bool) -> ApiResult {
        let bot = self.world.bot;
        let (server, _) = self.member(guild, user)?;
        if role == guild {
            return Err(Code::UNKNOWN_ROLE.violation("@everyone cannot be given or taken"));
        }
        let managed = server.roles.get(&role).ok_or(Code::UNKNOWN_ROLE)?.managed;
        let may = server.permissions(bot).allow(Permissions::MANAGE_ROLES);
        if managed || !may || !server.outranks(bot, role) {
            return Err(Code::MISSING_PERMISSIONS.into());
        }
        self.world.guilds.entry(guild).and_modify(|guild| {
            if held {
                guild.holders.insert((user, role));
            } else {
                guild.holders.remove(&(user, role));
            }
        });
        self.save_world();
        Ok(())
    }
}
