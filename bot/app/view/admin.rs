//! Replies to those who manage a server, and the naming of permissions that the bot lacks.

use foxgeese_engine::RuleSet;

use super::words::{joined, rule_set_blurb};
use super::{Button, Card, Control, Message, Style};
use crate::basics::GameId;

/// What the bot needs in a channel, to speak there unasked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Permission {
    ViewChannel,
    SendMessages,
    SendMessagesInThreads,
    EmbedLinks,
    AttachFiles,
}

impl Permission {
    fn name(self) -> &'static str {
        match self {
            Self::ViewChannel => "View Channel",
            Self::SendMessages => "Send Messages",
            Self::SendMessagesInThreads => "Send Messages in Threads",
            Self::EmbedLinks => "Embed Links",
            Self::AttachFiles => "Attach Files",
        }
    }

    fn purpose(self) -> &'static str {
        match self {
            Self::ViewChannel | Self::EmbedLinks => "to update boards between clicks",
            Self::SendMessages | Self::SendMessagesInThreads => "to remind players of their turn",
            Self::AttachFiles => "to show the board as a picture",
        }
    }
}

pub fn rule_set(rule_set: RuleSet, changed: bool) -> Message {
    Message::plain(format!(
        "This server's default rule set is {}**{rule_set}** ({}). A player's own setting or a `rules` option comes first.",
        if changed { "now " } else { "" },
        rule_set_blurb(rule_set)
    ))
}

pub fn ended(game: GameId) -> Message {
    Message::plain(format!(
        "Game {game} is ended, with no result for the round in play. Its earlier rounds stand."
    ))
}

pub fn voided(game: GameId) -> Message {
    Message::plain(format!(
        "The results of game {game} are void. Their scores and rating changes have been taken back."
    ))
}

pub fn confirm_reset() -> Message {
    Message::plain(
        "Reset this server's leaderboard? Every board is emptied and every rating starts afresh. \
         Games and each player's own stats are kept. This cannot be undone.",
    )
    .with_buttons([
        Button::new("Confirm", Control::ResetLeaderboard).style(Style::Red),
        Button::new("Keep it", Control::Dismiss),
    ])
}

pub fn was_reset() -> Message {
    Message::plain("The leaderboard has been reset.")
}

/// Each permission that matters here, and whether the bot has it.
pub fn check(permissions: &[(Permission, bool)]) -> Message {
    let line = |&(permission, granted): &(Permission, bool)| {
        let (mark, state) = if granted {
            ("✅", "granted")
        } else {
            ("❌", "missing")
        };
        format!(
            "{mark} **{}**, {}: {state}",
            permission.name(),
            permission.purpose()
        )
    };
    let verdict = if permissions.iter().all(|(_, granted)| *granted) {
        "The bot has all that it needs in this channel."
    } else {
        "Games still work by button. For the rest, grant what is missing to the bot's role in this channel's settings."
    };
    Card::new(
        "Permissions here",
        format!(
            "{}\n\n{verdict}",
            joined(permissions.iter().map(line), "\n")
        ),
    )
    .into()
}

/// Told to a player, once a game.
pub fn lacking(missing: &[Permission]) -> Message {
    let line =
        |permission: &Permission| format!("- **{}**, {}", permission.name(), permission.purpose());
    Message::plain(format!(
        "You can play on, but in this channel I lack:\n{}\nA server admin can grant that; `/foxgeese-admin check` shows how things stand.",
        joined(missing.iter().map(line), "\n")
    ))
}

/// For a server that has the commands and not the bot.
pub fn without_bot(invite: &str) -> Message {
    Message::plain(
        "You can play by button, but this server added my commands without the `bot` scope, so I am not a member: \
         there are no deadlines or reminders. A server admin can mend that with this link.",
    )
    .with_buttons([Button::link("Add the bot", invite.to_owned())])
}
