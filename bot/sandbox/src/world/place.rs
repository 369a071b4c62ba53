//! Channels, threads and DMs.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::{Id, Permissions};

/// Discord's usual time, in minutes, after which a quiet thread is archived.
pub(crate) const USUAL_ARCHIVE_MINUTES: u32 = 1440;

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(crate) enum PlaceKind {
    Channel,
    Forum,
    Thread { parent: Id },
    ForumPost { parent: Id },
    GroupDm,
    BotDm { user: Id },
}

/// What a channel changes of a role's or a member's permissions.
#[derive(Clone, Copy)]
pub(crate) struct Overwrite {
    pub allow: Permissions,
    pub deny: Permissions,
}

pub(crate) struct Place {
    pub id: Id,
    pub name: String,
    pub kind: PlaceKind,
    pub guild: Option<Id>,
    pub archived: bool,
    pub locked: bool,
    /// Whether only its members, and those who manage threads, see this thread.
    pub private: bool,
    pub archive_minutes: u32,
    /// The thread's last message, and for how long it has been the last.
    #[cfg(feature = "faults")]
    pub quiet: (Option<Id>, std::time::Duration),
    /// The bot, if it started this thread.
    pub owner: Option<Id>,
    /// Who has joined this thread.
    pub members: BTreeSet<Id>,
    /// By the id of a role or a member. A thread has none, and follows its parent's.
    pub overwrites: BTreeMap<Id, Overwrite>,
}

/// A thread that the bot started, as it was at some moment.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Thread {
    /// Also the id of the message that it was started from, if any.
    pub id: Id,
    pub name: String,
    pub parent: Id,
    /// The users who were added to it, or mentioned in it.
    pub members: BTreeSet<Id>,
    pub archived: bool,
    pub archive_minutes: u32,
}

impl Thread {
    /// What names this thread wherever a place is named, even if another has the same name.
    pub fn place(&self) -> String {
        self.id.to_string()
    }
}

impl Place {
    pub fn new(id: Id, name: &str, kind: PlaceKind, guild: Option<Id>) -> Self {
        Self {
            id,
            name: name.to_owned(),
            kind,
            guild,
            archived: false,
            locked: false,
            private: false,
            archive_minutes: USUAL_ARCHIVE_MINUTES,
            #[cfg(feature = "faults")]
            quiet: Default::default(),
            owner: None,
            members: BTreeSet::new(),
            overwrites: BTreeMap::new(),
        }
    }

    /// The channel or forum that holds this thread or post.
    pub fn parent(&self) -> Option<Id> {
        match self.kind {
            PlaceKind::Thread { parent } | PlaceKind::ForumPost { parent } => Some(parent),
            _ => None,
        }
    }

    /// Discord's number for this kind of place in `context` and `contexts`.
    pub fn context(&self) -> u8 {
        match self.kind {
            PlaceKind::BotDm { .. } => 1,
            PlaceKind::GroupDm => 2,
            _ => 0,
        }
    }

    /// Discord's number for this kind of place in `type` and `channel_types`.
    pub fn channel_type(&self) -> u8 {
        match self.kind {
            PlaceKind::Channel => 0,
            PlaceKind::BotDm { .. } => 1,
            PlaceKind::GroupDm => 3,
            PlaceKind::Thread { .. } if self.private => 12,
            PlaceKind::Thread { .. } | PlaceKind::ForumPost { .. } => 11,
            PlaceKind::Forum => 15,
        }
    }

    /// This place, if it is a thread that the bot started.
    pub fn as_thread(&self) -> Option<Thread> {
        Some(Thread {
            parent: self.owner.and(self.parent())?,
            id: self.id,
            name: self.name.clone(),
            members: self.members.clone(),
            archived: self.archived,
            archive_minutes: self.archive_minutes,
        })
    }
}
