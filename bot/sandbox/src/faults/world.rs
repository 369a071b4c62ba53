//! Changing the world under the bot.

use serde_json::Value;

use crate::world::{Place, World};
use crate::{Id, Permissions, Sandbox};

impl Sandbox {
    /// Sets what the bot may do in a place. It starts with [`Permissions::MEMBER`].
    #[track_caller]
    pub fn set_bot_permissions(&self, place: &str, permissions: Permissions) {
        let bot = self.bot_id();
        self.change_place(place, |place| _ = place.overrides.insert(bot, permissions));
    }

    /// Sets what a user may do in a place. They start with [`Permissions::MEMBER`].
    #[track_caller]
    pub fn set_permissions(&self, user: &str, place: &str, permissions: Permissions) {
        let user = self.user_id(user);
        self.change_place(place, |place| _ = place.overrides.insert(user, permissions));
    }

    /// Deletes a message, as a moderator would.
    #[track_caller]
    pub fn delete_message(&self, id: Id) {
        let deleted = self.shared.write(|state| state.messages.remove(id));
        assert!(deleted.is_some(), "there is no message {id}");
    }

    /// Deletes a place, with its messages and threads.
    #[track_caller]
    pub fn delete_place(&self, place: &str) {
        let id = self.place_id(place);
        self.shared.write(|state| {
            let is_gone = |place: &Place| place.id == id || place.parent() == Some(id);
            for (gone, _) in state.world.places.extract_if(|_, place| is_gone(place)) {
                let messages: Vec<Id> = state.messages.in_channel(gone).map(|it| it.id).collect();
                messages
                    .into_iter()
                    .for_each(|message| _ = state.messages.remove(message));
            }
        });
    }

    /// Archives a thread: edits are refused until a user or a new message opens it again.
    #[track_caller]
    pub fn archive(&self, thread: &str) {
        self.change_place(thread, |thread| {
            assert!(thread.parent().is_some(), "{} is not a thread", thread.name);
            thread.archived = true;
        });
    }

    /// Archives a thread for good: nobody can post, edit or click in it.
    #[track_caller]
    pub fn lock(&self, thread: &str) {
        self.archive(thread);
        self.change_place(thread, |thread| thread.locked = true);
    }

    /// Makes a user refuse the bot's DMs.
    #[track_caller]
    pub fn close_dms(&self, user: &str) {
        let user = self.user_id(user);
        self.shared.write(|state| {
            _ = state
                .world
                .people
                .entry(user)
                .and_modify(|it| it.dms_closed = true)
        });
    }

    /// Ends the 15 minutes of every interaction that has been acknowledged.
    pub fn expire_tokens(&self) {
        self.shared.write(|state| state.interactions.expire());
    }

    /// Takes the bot out of a server, and its commands with it.
    #[track_caller]
    pub fn remove_bot(&self, server: &str) {
        self.take_bot_out(server, false);
    }

    /// Leaves a server with the app's commands and no bot, as an installation without the `bot` scope does.
    #[track_caller]
    pub fn install_without_bot(&self, server: &str) {
        self.take_bot_out(server, true);
    }

    #[track_caller]
    fn take_bot_out(&self, server: &str, has_commands: bool) {
        let id = self.server_id(server);
        self.shared.write(|state| {
            let guilds = state
                .world
                .places
                .values_mut()
                .flat_map(|place| &mut place.guild);
            for guild in guilds.filter(|guild| guild.id == id) {
                (guild.has_bot, guild.has_commands, guild.lost_bot) = (false, has_commands, true);
            }
        });
    }

    /// Sets a field of the application, as its owner would in the Developer Portal.
    pub fn set_in_application(&self, field: &str, value: Value) {
        self.shared
            .write(|state| _ = state.faults.application.insert(field.into(), value));
    }

    /// Changes every interaction from now on, before the bot gets it.
    pub fn rewrite_interactions(&self, rewrite: impl Fn(&mut Value) + Send + 'static) {
        self.shared
            .write(|state| state.faults.rewrite = Some(Box::new(rewrite)));
    }

    #[track_caller]
    fn change_place(&self, name: &str, change: impl FnOnce(&mut Place)) {
        let changed = self.shared.write(|state| {
            state
                .world
                .places
                .get_mut(&World::place_id(name))
                .map(change)
        });
        assert!(changed.is_some(), "there is no place named {name:?}");
    }
}
