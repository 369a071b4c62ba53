//! Ways for a test to make Discord misbehave, or to change the world under the bot.
//!
//! The errors that follow from these are never recorded as violations.

use std::collections::{HashMap, VecDeque};
use std::time::Duration;

use crate::world::{Place, World};
use crate::{Id, Permissions, Route, Sandbox};

/// What happens to a request.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// Status 500; it is not carried out.
    ServerError,
    /// Status 502, with a body that is not JSON; it is not carried out.
    BadGateway,
    /// Status 429, with this time to wait.
    RateLimited(Duration),
    /// It is neither carried out nor answered.
    Hang,
    /// It is carried out after this time, even if the bot has given up.
    Slow(Duration),
    /// It is carried out, and the reply is lost: the bot gets a 502.
    DoneThenBadGateway,
    /// It is carried out, and the reply is lost: the bot gets nothing.
    DoneThenHang,
}

#[derive(Default)]
pub(crate) struct Planned {
    by_route: HashMap<Route, VecDeque<(Fault, usize)>>,
}

impl Planned {
    pub fn take(&mut self, route: Route) -> Option<Fault> {
        let queue = self.by_route.get_mut(&route)?;
        let (fault, times) = queue.pop_front()?;
        if times > 1 {
            queue.push_front((fault, times - 1));
        }
        Some(fault)
    }
}

impl Sandbox {
    /// Breaks the next `times` requests of a route, after those already chosen for it.
    pub fn fail_next(&self, route: Route, times: usize, fault: Fault) {
        if times > 0 {
            self.shared.write(|state| {
                state
                    .faults
                    .by_route
                    .entry(route)
                    .or_default()
                    .push_back((fault, times))
            });
        }
    }

    /// Calls off what is left of [`fail_next`](Self::fail_next).
    pub fn stop_failing(&self) {
        self.shared.write(|state| state.faults = Planned::default());
    }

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

    /// Closes the gateway. The bot may resume, and then hears what it missed.
    pub fn drop_gateway(&self) {
        self.shared.write(|state| state.sessions.hang_up(true));
    }

    /// Closes the gateway and forgets its sessions, so that the bot must identify again.
    pub fn drop_gateway_without_resume(&self) {
        self.shared.write(|state| state.sessions.hang_up(false));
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
