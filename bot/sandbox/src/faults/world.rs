//! Changing the world under the bot.

use serde_json::{Value, json};

use crate::world::{Overwrite, Person, Place};
use crate::{Id, Permissions, Sandbox};

impl Sandbox {
    /// Sets what the bot may do in a channel and its threads. It starts with [`Permissions::MEMBER`].
    #[track_caller]
    pub fn set_bot_permissions(&self, place: &str, permissions: Permissions) {
        self.set_overwrite(place, self.bot_id(), permissions, !permissions);
    }

    /// Sets what a user may do in a channel and its threads. They start with [`Permissions::MEMBER`].
    #[track_caller]
    pub fn set_permissions(&self, user: &str, place: &str, permissions: Permissions) {
        self.set_overwrite(place, self.user_id(user), permissions, !permissions);
    }

    /// Sets what a channel allows and denies to a role, whose id may be that of `@everyone`.
    #[track_caller]
    pub fn set_role_permissions(
        &self,
        role: Id,
        place: &str,
        allow: Permissions,
        deny: Permissions,
    ) {
        self.set_overwrite(place, role, allow, deny);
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

    /// Makes a thread a private one, of the bot and these users.
    #[track_caller]
    pub fn make_private(&self, thread: &str, members: &[&str]) {
        let members = members.iter().map(|name| self.user_id(name));
        let members = members.chain([self.bot_id()]).collect();
        self.change_place(thread, |it| (it.private, it.members) = (true, members));
    }

    /// Makes a user refuse the bot's DMs.
    #[track_caller]
    pub fn close_dms(&self, user: &str) {
        self.change_person(user, |person| person.dms_closed = true);
    }

    /// Ends the 15 minutes of every interaction that has been acknowledged.
    pub fn expire_tokens(&self) {
        self.shared.write(|state| state.interactions.expire());
    }

    /// Ends the few minutes in which a nonce keeps a post from being made twice.
    pub fn expire_nonces(&self) {
        self.shared.write(|state| state.messages.forget_nonces());
    }

    /// Sets how many threads a server can have that are not archived, those of the config included.
    pub fn cap_threads(&self, most: usize) {
        self.shared.write(|state| state.world.thread_cap = most);
    }

    /// Sets the `locale` of a user's interactions.
    #[track_caller]
    pub fn set_locale(&self, user: &str, locale: &str) {
        self.change_person(user, |person| person.locale = locale.to_owned());
    }

    /// Adds the Entry Point command, which every later bulk update of the global commands must keep.
    pub fn enable_activities(&self) {
        let launch = json!({ "id": "1", "type": 4, "name": "launch", "handler": 2 });
        self.shared
            .write(|state| state.commands.entry_point = Some(launch));
    }

    /// Changes every interaction from now on, before the bot gets it.
    pub fn rewrite_interactions(&self, rewrite: impl Fn(&mut Value) + Send + 'static) {
        self.shared
            .write(|state| state.faults.rewrite = Some(Box::new(rewrite)));
    }

    #[track_caller]
    fn change_person(&self, name: &str, change: impl FnOnce(&mut Person)) {
        let id = self.user_id(name);
        self.shared
            .write(|state| state.world.people.get_mut(&id).map(change));
    }

    #[track_caller]
    fn change_place<T>(&self, name: &str, change: impl FnOnce(&mut Place) -> T) -> T {
        let id = self.place_id(name);
        let changed = self
            .shared
            .write(|state| state.world.places.get_mut(&id).map(change));
        let Some(changed) = changed else {
            panic!("{name:?} has been deleted")
        };
        changed
    }

    /// A thread's permissions are its parent's, so that is where they change.
    #[track_caller]
    fn set_overwrite(&self, place: &str, whose: Id, allow: Permissions, deny: Permissions) {
        let channel = self.change_place(place, |place| place.parent().unwrap_or(place.id));
        let overwrite = Overwrite { allow, deny };
        self.change_place(&channel.to_string(), |it| {
            it.overwrites.insert(whose, overwrite)
        });
    }
}
