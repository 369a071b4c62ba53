//! The permissions that the bot needs, and the naming of those that it lacks.

use super::markup::joined;
use super::{Button, Card, Message};
use crate::basics::keys;
use crate::language::{Language, t};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Permission {
    ViewChannel,
    SendMessages,
    SendMessagesInThreads,
    EmbedLinks,
    AttachFiles,
    ReadMessageHistory,
    CreatePublicThreads,
    ManageRoles,
}

keys! { Permission {
    ViewChannel = "view", SendMessages = "send", SendMessagesInThreads = "threads",
    EmbedLinks = "embed", AttachFiles = "attach", CreatePublicThreads = "create", ManageRoles = "roles",
    ReadMessageHistory = "history",
} }

impl Permission {
    pub const TO_POST: &[Self] = &[
        Self::ViewChannel,
        Self::SendMessages,
        Self::EmbedLinks,
        Self::AttachFiles,
    ];
    pub const FOR_THREADS: &[Self] = &[Self::CreatePublicThreads, Self::SendMessagesInThreads];
}

/// Each permission that matters here, and whether the bot has it.
pub fn check(language: Language, permissions: &[(Permission, bool)]) -> Message {
    let line = |&(permission, granted): &(Permission, bool)| {
        t!(language, admin_check_line, granted, permission)
    };
    let verdict = match permissions.iter().all(|(_, granted)| *granted) {
        true => t!(language, admin_check_passed),
        false => t!(language, admin_check_failed),
    };
    let list = joined(permissions.iter().map(line), "\n");
    Card::new(
        t!(language, admin_check_title),
        format!("{list}\n\n{verdict}"),
    )
    .into()
}

pub(super) fn permission_list(language: Language, permissions: &[Permission]) -> String {
    let line = |&permission| format!("- {}", t!(language, admin_permission, permission));
    joined(permissions.iter().map(line), "\n")
}

/// Tells a player which permissions the bot lacks. It is sent once a game.
pub fn lacking(language: Language, missing: &[Permission]) -> Message {
    let list = permission_list(language, missing);
    Message::plain(t!(language, admin_lacking, list))
}

/// The reply in a server that has the commands but not the bot.
pub fn without_bot(language: Language, invite: &str) -> Message {
    let link = Button::link(t!(language, button_add_bot), invite.to_owned());
    Message::plain(t!(language, admin_without_bot)).with_buttons([link])
}
