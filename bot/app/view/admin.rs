//! Replies to those who manage a server, and the naming of permissions that the bot lacks.

use foxgeese_engine::Variant;

use super::markup::joined;
use super::shared::rules_summary;
use super::{Button, Card, Control, Message, Style};
use crate::basics::{GameId, keys};
use crate::language::{Language, t};

/// What the bot needs in a channel, to speak there unasked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Permission {
    ViewChannel,
    SendMessages,
    SendMessagesInThreads,
    EmbedLinks,
    AttachFiles,
}

keys! { Permission {
    ViewChannel = "view", SendMessages = "send", SendMessagesInThreads = "threads",
    EmbedLinks = "embed", AttachFiles = "attach",
} }

pub fn rule_set(language: Language, rule_set: Variant, changed: bool) -> Message {
    let summary = rules_summary(language, rule_set);
    Message::plain(t!(language, admin_rule_set, changed, rule_set, summary))
}

pub fn ended(language: Language, game: GameId) -> Message {
    Message::plain(t!(language, admin_ended, game))
}

pub fn voided(language: Language, game: GameId) -> Message {
    Message::plain(t!(language, admin_voided, game))
}

pub fn confirm_reset(language: Language) -> Message {
    Message::plain(t!(language, admin_confirm_reset)).with_buttons([
        Button::new(t!(language, button_confirm), Control::ResetLeaderboard).style(Style::Red),
        Button::new(t!(language, button_keep_leaderboard), Control::Dismiss),
    ])
}

pub fn was_reset(language: Language) -> Message {
    Message::plain(t!(language, admin_was_reset))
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

/// Told to a player, once a game.
pub fn lacking(language: Language, missing: &[Permission]) -> Message {
    let line = |&permission| format!("- {}", t!(language, admin_permission, permission));
    let list = joined(missing.iter().map(line), "\n");
    Message::plain(t!(language, admin_lacking, list))
}

/// For a server that has the commands and not the bot.
pub fn without_bot(language: Language, invite: &str) -> Message {
    let link = Button::link(t!(language, button_add_bot), invite.to_owned());
    Message::plain(t!(language, admin_without_bot)).with_buttons([link])
}
