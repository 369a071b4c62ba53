//! Permissions as Discord counts them, and the link that asks for them.

use serenity::all::Permissions;

use super::rest::Rest;
use crate::basics::Scope;
use crate::view::permissions::Permission;

/// What every invite asks for: play, threads, and finding a post again.
const PLAIN: [Permission; 7] = [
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

pub fn grants(held: Permissions, permission: Permission) -> bool {
    held.intersects(bit(permission) | Permissions::ADMINISTRATOR)
}

pub fn invite_link(rest: &Rest) -> String {
    link_asking_for(rest, &[])
}

/// For a server that has the bot. Following it replaces what the bot's own role has, so `extra`
/// has to name all that the server's settings need.
pub fn grant_link(rest: &Rest, server: Scope, extra: &[Permission]) -> String {
    let link = link_asking_for(rest, extra);
    format!("{link}&guild_id={server}&disable_guild_select=true")
}

fn link_asking_for(rest: &Rest, extra: &[Permission]) -> String {
    let asked: Permissions = PLAIN.iter().chain(extra).copied().map(bit).collect();
    format!(
        "https://discord.com/oauth2/authorize?client_id={}&scope=bot+applications.commands&permissions={}",
        rest.application(),
        asked.bits()
    )
}
