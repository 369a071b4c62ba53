//! Starting public threads, changing them, and adding their members.

use std::collections::BTreeSet;

use serde::Deserialize;
use serde_json::{Value, json};

use crate::error::{ApiResult, Code, require, require_length};
use crate::state::State;
use crate::world::{Place, PlaceKind, USUAL_ARCHIVE_MINUTES};
use crate::{Id, Message, Permissions, Thread};

const PUBLIC_THREAD: u8 = 11;
const ARCHIVE_MINUTES: [u32; 4] = [60, 1440, 4320, 10_080];

/// A new thread, or a change to one.
#[derive(Deserialize)]
struct Settings {
    name: Option<String>,
    auto_archive_duration: Option<u32>,
    #[serde(rename = "type")]
    kind: Option<u8>,
    archived: Option<bool>,
    locked: Option<bool>,
}

impl Settings {
    fn read(body: Value) -> ApiResult<Self> {
        let settings: Self = serde_json::from_value(body)?;
        if let Some(name) = &settings.name {
            require_length("a thread's name", name, 1..=100)?;
        }
        require(
            (settings.auto_archive_duration).is_none_or(|it| ARCHIVE_MINUTES.contains(&it)),
            format_args!("auto_archive_duration is none of {ARCHIVE_MINUTES:?}"),
        )?;
        Ok(settings)
    }
}

impl State {
    pub(super) fn start_thread(
        &mut self,
        channel: Id,
        from: Option<Id>,
        body: Value,
    ) -> ApiResult<Value> {
        let settings = Settings::read(body)?;
        let name =
            (settings.name).ok_or_else(|| Code::INVALID_BODY.violation("a thread needs a name"))?;
        let parent = self.reachable(channel, Permissions::empty())?;
        let Some(guild) = parent.guild else {
            return Err(Code::NOT_IN_DM.violation("a DM has no threads"));
        };
        if parent.kind != PlaceKind::Channel {
            return Err(Code::WRONG_CHANNEL_TYPE.into());
        }
        self.reachable(channel, Permissions::CREATE_PUBLIC_THREADS)?;
        if let Some(message) = from {
            self.public_message(channel, message, Permissions::empty())?;
            if self.world.places.contains_key(&message) {
                return Err(Code::THREAD_EXISTS.into());
            }
        } else if settings.kind != Some(PUBLIC_THREAD) {
            return Err(Code::MISSING_PERMISSIONS.violation("without type 11, a thread is private"));
        }
        if self.world.active_threads(guild).count() >= self.world.thread_cap {
            return Err(Code::TOO_MANY_THREADS.into());
        }
        let id = from.unwrap_or_else(|| self.ids.next());
        if from.is_none() {
            self.messages.put(Message {
                id,
                channel,
                content: name.clone(),
                announces_thread: true,
                ..Message::default()
            });
        }
        self.world.add_thread(Thread {
            id,
            name,
            parent: channel,
            members: BTreeSet::new(),
            archived: false,
            archive_minutes: (settings.auto_archive_duration).unwrap_or(USUAL_ARCHIVE_MINUTES),
        });
        self.save_world();
        self.get_channel(id)
    }

    /// Without Manage Threads, the bot can open any thread again, and change only its own.
    pub(super) fn edit_thread(&mut self, id: Id, body: Value) -> ApiResult<Value> {
        let settings = Settings::read(body)?;
        let thread = self.writable_thread(id)?;
        if thread.locked {
            return Err(Code::THREAD_LOCKED.into());
        }
        if thread.archived && settings.archived != Some(false) {
            return Err(Code::THREAD_ARCHIVED.into());
        }
        let only_opens = settings.name.is_none()
            && settings.auto_archive_duration.is_none()
            && settings.archived != Some(true);
        if settings.locked == Some(true) || !(only_opens || thread.owner.is_some()) {
            return Err(Code::MISSING_PERMISSIONS.into());
        }
        self.world.places.entry(id).and_modify(|thread| {
            thread.name = settings.name.unwrap_or_else(|| thread.name.clone());
            thread.archived = settings.archived.unwrap_or(thread.archived);
            thread.archive_minutes =
                (settings.auto_archive_duration).unwrap_or(thread.archive_minutes);
        });
        self.save_world();
        self.get_channel(id)
    }

    pub(super) fn add_thread_member(&mut self, id: Id, user: Id) -> ApiResult {
        let thread = self.writable_thread(id)?;
        if thread.archived {
            return Err(Code::THREAD_ARCHIVED.into());
        }
        self.member(thread.guild.unwrap_or_default(), user)?;
        if !self.world.can_see(user, thread) {
            return Err(Code::MISSING_ACCESS.into());
        }
        (self.world.places.entry(id)).and_modify(|thread| _ = thread.members.insert(user));
        self.save_world();
        Ok(())
    }

    pub(super) fn thread_member(&self, id: Id, user: Id) -> ApiResult<Value> {
        if !self
            .reachable(id, Permissions::empty())?
            .members
            .contains(&user)
        {
            return Err(Code::UNKNOWN_MEMBER.into());
        }
        let joined = "2026-01-01T00:00:00+00:00";
        Ok(json!({ "id": id, "user_id": user, "join_timestamp": joined, "flags": 0 }))
    }

    /// Those that the bot can see, newest first.
    pub(super) fn list_threads(&self, guild: Id) -> ApiResult<Value> {
        let world = &self.world;
        let threads = (world.active_threads(self.guild(guild)?.id).rev())
            .filter(|thread| world.can_see(world.bot, thread))
            .map(|thread| self.channel_json(thread));
        Ok(json!({ "threads": threads.collect::<Value>(), "members": [] }))
    }

    fn writable_thread(&self, id: Id) -> ApiResult<&Place> {
        if self.reachable(id, Permissions::empty())?.parent().is_none() {
            return Err(Code::WRONG_CHANNEL_TYPE.violation("the channel is no thread"));
        }
        self.reachable(id, Permissions::SEND_MESSAGES_IN_THREADS)
    }
}
