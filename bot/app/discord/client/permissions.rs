//! Discord's permission bits and channel overwrites, and the links that ask for permissions.

use serde::{Deserialize, Deserializer, de};
use serenity::all::{ChannelId, ChannelType, GenericId, Permissions};

use super::rest::Rest;
use crate::basics::Scope;
use crate::view::permissions::Permission;

/// The parts of a channel that decide who may do what in it.
#[derive(Deserialize)]
pub(super) struct Channel {
    pub id: ChannelId,
    #[serde(rename = "type")]
    pub kind: Option<ChannelType>,
    pub parent_id: Option<ChannelId>,
    pub permission_overwrites: Option<Vec<Overwrite>>,
}

#[derive(Deserialize)]
pub(super) struct Overwrite {
    /// The id is a role's or a member's.
    pub id: GenericId,
    #[serde(deserialize_with = "keep_unknown_bits")]
    pub allow: Permissions,
    pub deny: Permissions,
}

/// serenity drops permissions that are newer than it is, so a role with one would seem harmless.
pub(super) fn keep_unknown_bits<'de, D: Deserializer<'de>>(
    from: D,
) -> Result<Permissions, D::Error> {
    let bits = String::deserialize(from)?.parse();
    bits.map(Permissions::from_bits_retain)
        .map_err(de::Error::custom)
}

/// Every invite asks for these, which cover play, threads, and finding a post again.
const ALWAYS_ASKED: [Permission; 7] = [
    Permission::ViewChannel,
    Permission::SendMessages,
    Permission::EmbedLinks,
    Permission::AttachFiles,
    Permission::ReadMessageHistory,
    Permission::SendMessagesInThreads,
    Permission::CreatePublicThreads,
];

fn bit(permission: Permission) -> Permissions {
    match permission {
        Permission::ViewChannel => Permissions::VIEW_CHANNEL,
        Permission::SendMessages => Permissions::SEND_MESSAGES,
        Permission::SendMessagesInThreads => Permissions::SEND_MESSAGES_IN_THREADS,
        Permission::EmbedLinks => Permissions::EMBED_LINKS,
        Permission::AttachFiles => Permissions::ATTACH_FILES,
        Permission::CreatePublicThreads => Permissions::CREATE_PUBLIC_THREADS,
        Permission::ReadMessageHistory => Permissions::READ_MESSAGE_HISTORY,
        Permission::ManageRoles => Permissions::MANAGE_ROLES,
    }
}

fn bits(permissions: &[Permission]) -> Permissions {
    permissions.iter().copied().map(bit).collect()
}

pub(super) fn always_asked() -> Permissions {
    bits(&ALWAYS_ASKED)
}

/// Lists them by Discord's English names.
pub fn permission_names(permissions: &[Permission]) -> String {
    bits(permissions).to_string()
}

pub fn grants(held: Permissions, permission: Permission) -> bool {
    held.intersects(bit(permission) | Permissions::ADMINISTRATOR)
}

pub fn invite_link(rest: &Rest) -> String {
    link_asking_for(rest, &[])
}

/// This link is for a server that already has the bot. It replaces the permissions of the bot's
/// role, so `extra` must name all that the server's settings need.
pub fn grant_link(rest: &Rest, server: Scope, extra: &[Permission]) -> String {
    let link = link_asking_for(rest, extra);
    format!("{link}&guild_id={server}&disable_guild_select=true")
}

fn link_asking_for(rest: &Rest, extra: &[Permission]) -> String {
    let asked = always_asked() | bits(extra);
    format!(
        "https://discord.com/oauth2/authorize?client_id={}&scope=bot+applications.commands&permissions={}",
        rest.application(),
        asked.bits()
    )
}
