//! Changing a server under the bot: its roles, its members, and whether the bot is one.

use crate::world::{Guild, World};
use crate::{Id, Permissions, Role, Sandbox};

impl Sandbox {
    /// Adds a role, and returns its id.
    #[track_caller]
    pub fn add_role(&self, server: &str, role: Role) -> Id {
        self.change_guild(server, |guild| guild.add_role(role))
    }

    /// Changes a role, which may be `@everyone`, or the bot's own by the bot's name.
    #[track_caller]
    pub fn edit_role(&self, server: &str, role: &str, change: impl FnOnce(&mut Role)) {
        let id = self.role_id(server, role);
        self.change_guild(server, |guild| guild.roles.get_mut(&id).map(change));
    }

    #[track_caller]
    pub fn delete_role(&self, server: &str, role: &str) {
        let id = self.role_id(server, role);
        self.drop_role(server, id);
    }

    /// Gives a role, as a moderator would.
    #[track_caller]
    pub fn give_role(&self, server: &str, user: &str, role: &str) {
        let holder = (self.user_id(user), self.role_id(server, role));
        self.change_guild(server, |guild| guild.holders.insert(holder));
    }

    /// Takes a role, as a moderator would.
    #[track_caller]
    pub fn take_role(&self, server: &str, user: &str, role: &str) {
        let holder = (self.user_id(user), self.role_id(server, role));
        self.change_guild(server, |guild| guild.holders.remove(&holder));
    }

    /// Gives a user a role with these permissions, named after them, at [`Role::STAFF_POSITION`].
    #[track_caller]
    pub fn grant(&self, server: &str, user: &str, permissions: Permissions) {
        let role = Role::new(user).permissions(permissions);
        self.add_role(server, role.position(Role::STAFF_POSITION));
        self.give_role(server, user, user);
    }

    /// Sets what the bot's own role adds to `@everyone`. It starts with nothing.
    #[track_caller]
    pub fn grant_bot(&self, server: &str, permissions: Permissions) {
        let bot = &self.shared.config.bot_name;
        self.edit_role(server, bot, |role| role.permissions = permissions);
    }

    #[track_caller]
    pub fn set_owner(&self, server: &str, user: &str) {
        let user = self.user_id(user);
        self.change_guild(server, |guild| guild.owner = user);
    }

    /// Sets whether Discord refuses every upload in a server. No permission shows it.
    #[track_caller]
    pub fn limit_uploads(&self, server: &str, limited: bool) {
        self.change_guild(server, |guild| guild.uploads_limited = limited);
    }

    /// Sets the `guild_locale` of a server's interactions.
    #[track_caller]
    pub fn set_server_locale(&self, server: &str, locale: &str) {
        self.change_guild(server, |guild| guild.locale = locale.to_owned());
    }

    /// A user leaves a server, and loses their roles and threads there.
    #[track_caller]
    pub fn leave(&self, server: &str, user: &str) {
        let (id, user) = (self.server_id(server), self.user_id(user));
        self.change_guild(server, |guild| {
            guild.gone.insert(user);
            guild.holders.retain(|&(holder, _)| holder != user);
        });
        self.shared.write(|state| {
            let places = state.world.places.values_mut();
            for place in places.filter(|place| place.guild == Some(id)) {
                place.members.remove(&user);
            }
        });
    }

    #[track_caller]
    pub fn rejoin(&self, server: &str, user: &str) {
        let user = self.user_id(user);
        self.change_guild(server, |guild| guild.gone.remove(&user));
    }

    /// Takes the bot out of a server, and its commands and its role with it.
    #[track_caller]
    pub fn remove_bot(&self, server: &str) {
        self.take_bot_out(server, false);
    }

    /// Leaves a server with the app's commands and no bot, as an installation without the `bot` scope does.
    #[track_caller]
    pub fn install_without_bot(&self, server: &str) {
        self.take_bot_out(server, true);
    }

    /// Invites the bot, for the first time or again. As on Discord, its role is a new one: it has no
    /// permission that was granted before, and is below all others.
    #[track_caller]
    pub fn add_bot(&self, server: &str) {
        let role = Role::of_bot(&self.shared.config.bot_name);
        self.change_guild(server, |guild| {
            (guild.has_bot, guild.has_commands, guild.lost_bot) = (true, true, false);
            guild.add_lowest_role(role)
        });
    }

    #[track_caller]
    fn take_bot_out(&self, server: &str, has_commands: bool) {
        let name = &self.shared.config.bot_name;
        let role = self.change_guild(server, |guild| {
            (guild.has_bot, guild.has_commands, guild.lost_bot) = (false, has_commands, true);
            let bot = World::person_id(name);
            guild.holders.retain(|&(holder, _)| holder != bot);
            guild.role_id(name)
        });
        self.drop_role(server, role);
    }

    #[track_caller]
    fn drop_role(&self, server: &str, role: Id) {
        self.change_guild(server, |guild| {
            guild.roles.remove(&role);
            guild.holders.retain(|&(_, held)| held != role);
        });
        self.shared.write(|state| {
            for place in state.world.places.values_mut() {
                place.overwrites.remove(&role);
            }
        });
    }

    #[track_caller]
    fn change_guild<T>(&self, server: &str, change: impl FnOnce(&mut Guild) -> T) -> T {
        let id = World::guild_id(server);
        let changed = (self.shared).write(|state| state.world.guilds.get_mut(&id).map(change));
        let Some(changed) = changed else {
            panic!("there is no server named {server:?}")
        };
        changed
    }
}
