//! The permissions that matter to a bot of commands and buttons.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

bitflags::bitflags! {
    /// What a user or the bot may do in a place, with Discord's names and bits.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Permissions: u64 {
        const ADMINISTRATOR = 1 << 3;
        const MANAGE_GUILD = 1 << 5;
        const VIEW_CHANNEL = 1 << 10;
        const SEND_MESSAGES = 1 << 11;
        const MANAGE_MESSAGES = 1 << 13;
        const EMBED_LINKS = 1 << 14;
        const ATTACH_FILES = 1 << 15;
        const READ_MESSAGE_HISTORY = 1 << 16;
        const MENTION_EVERYONE = 1 << 17;
        const MANAGE_ROLES = 1 << 28;
        const USE_APPLICATION_COMMANDS = 1 << 31;
        const MANAGE_EVENTS = 1 << 33;
        const MANAGE_THREADS = 1 << 34;
        const CREATE_PUBLIC_THREADS = 1 << 35;
        const SEND_MESSAGES_IN_THREADS = 1 << 38;
        const MODERATE_MEMBERS = 1 << 40;
        const USE_EXTERNAL_APPS = 1 << 50;
    }
}

impl Permissions {
    /// What every member of a server has at first, the bot included.
    pub const MEMBER: Self = Self::all()
        .difference(Self::ADMINISTRATOR)
        .difference(Self::MANAGE_THREADS)
        .difference(Self::MANAGE_MESSAGES)
        .difference(Self::MODERATE_MEMBERS)
        .difference(Self::MANAGE_GUILD)
        .difference(Self::MANAGE_ROLES)
        .difference(Self::MANAGE_EVENTS);

    /// The most that Discord reports for an app in a place where it is no member.
    pub(crate) const GUEST: Self = Self::EMBED_LINKS
        .union(Self::ATTACH_FILES)
        .union(Self::MENTION_EVERYONE);

    pub(crate) fn allow(self, needed: Self) -> bool {
        self.contains(Self::ADMINISTRATOR) || self.contains(needed)
    }
}

impl Serialize for Permissions {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.bits())
    }
}

impl<'de> Deserialize<'de> for Permissions {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        crate::id::number_or_digits(deserializer).map(Self::from_bits_retain)
    }
}
