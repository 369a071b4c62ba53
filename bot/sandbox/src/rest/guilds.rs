//! Reading a server and its members, and giving and taking roles.

use serde_json::Value;

use crate::error::{ApiResult, Code};
use crate::state::State;
use crate::world::{Guild, Person};
use crate::{Id, Permissions, wire};

impl State {
    pub(super) fn guild(&self, id: Id) -> ApiResult<&Guild> {
        let guild = self.world.guilds.get(&id).filter(|guild| guild.has_bot);
        Ok(guild.ok_or(Code::UNKNOWN_GUILD)?)
    }

    /// Without the threads.
    pub(super) fn list_channels(&self, guild: Id) -> ApiResult<Value> {
        self.guild(guild)?;
        let places = self.world.places.values();
        let channels = places.filter(|it| it.guild == Some(guild) && it.parent().is_none());
        Ok(channels.map(|it| self.whole_channel_json(it)).collect())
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
