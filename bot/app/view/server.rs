//! A server's settings, and the results of checking them.

use std::time::Duration;

use super::markup::{channel_mention, joined, role_mention};
use super::permissions::{Permission, permission_list};
use super::shared::rules_summary;
use super::{Button, Card, Message};
use crate::basics::{ChannelId, Timestamp, Zone};
use crate::language::{Language, t};
use crate::settings::ServerSettings;

/// One result of checking a setting.
#[derive(Clone, Debug)]
pub struct Finding {
    mark: &'static str,
    text: String,
    /// The missing permissions, which an invite link could grant.
    pub missing: Vec<Permission>,
}

impl Finding {
    pub fn fine(text: String) -> Self {
        Self::marked("✅", text)
    }

    /// Reports a setting that works, though perhaps not as the manager expects.
    pub fn remark(text: String) -> Self {
        Self::marked("ℹ️", text)
    }

    pub fn problem(text: String) -> Self {
        Self::marked("❌", text)
    }

    /// `text` says what does not work, and leads into the list.
    pub fn lacking(language: Language, text: &str, missing: Vec<Permission>) -> Self {
        let text = format!("{text}\n{}", permission_list(language, &missing));
        Self {
            missing,
            ..Self::problem(text)
        }
    }

    fn marked(mark: &'static str, text: String) -> Self {
        let missing = Vec::new();
        Self {
            mark,
            text,
            missing,
        }
    }
}

/// `locale` is the server's own.
pub fn settings(
    language: Language,
    (settings, locale): (ServerSettings, Language),
    changed: bool,
    now: Timestamp,
) -> Message {
    let rule_set = settings.rules_in_force();
    let summary = rules_summary(language, rule_set);
    let body = [
        t!(language, server_rules, rule_set, summary),
        match settings.channel.map(channel_mention) {
            Some(channel) => t!(language, server_channel, channel),
            None => t!(language, server_no_channel),
        },
        t!(language, server_threads, on = settings.threads),
        match settings.puzzle_hour {
            Some(hour) => puzzle_hour(language, hour, settings.timezone, now),
            None => t!(language, server_no_puzzle_hour),
        },
        match settings.champion_role {
            Some(role) => t!(language, server_champion_role, role = role_mention(role)),
            None => t!(language, server_no_champion_role),
        },
        t!(
            language,
            server_organisers,
            organisers = settings.organisers
        ),
        match settings.timezone {
            Some(zone) => t!(language, server_timezone, zone = zone.to_string()),
            None => t!(language, server_no_timezone),
        },
        match settings.announce_role {
            Some(role) => t!(language, server_announce_role, role = role_mention(role)),
            None => t!(language, server_no_announce_role),
        },
        match settings.language {
            Some(chosen) => t!(language, server_language, name = chosen.name()),
            None => t!(language, server_own_language, name = locale.name()),
        },
    ];
    let card = Card::new(t!(language, server_title, changed), body.join("\n"));
    card.footer(t!(language, server_footer)).into()
}

/// The local time is today's, since the hour stays in UTC when the clocks change.
fn puzzle_hour(language: Language, hour: u8, zone: Option<Zone>, now: Timestamp) -> String {
    let time = format!("{hour:02}:00");
    let Some(zone) = zone.filter(|&zone| zone != Zone::UTC) else {
        return t!(language, server_puzzle_hour, time);
    };
    let local = zone.clock(now.day().start() + Duration::from_hours(hour.into()));
    t!(
        language,
        server_puzzle_hour_local,
        time,
        local,
        zone = zone.to_string()
    )
}

/// Adds the findings, and the link that grants what is missing if anything is.
pub fn with_findings(
    language: Language,
    mut message: Message,
    findings: &[Finding],
    grant: Option<String>,
) -> Message {
    let lines = findings.iter().map(|it| format!("{} {}", it.mark, it.text));
    let advice = grant.as_ref().map(|_| t!(language, server_how_to_grant));
    let body = joined(lines.chain(advice), "\n\n");
    if !body.is_empty() {
        message.cards.push(Card::new("", body));
    }
    message.with_buttons(grant.map(|link| Button::link(t!(language, button_grant), link)))
}

/// `missing` is what the bot lacks to post there.
pub fn home(language: Language, channel: ChannelId, missing: Vec<Permission>) -> Finding {
    let channel = channel_mention(channel);
    match missing.is_empty() {
        true => Finding::fine(t!(language, server_home_works, channel)),
        false => Finding::lacking(language, &t!(language, server_home_lacks, channel), missing),
    }
}

pub fn home_is_gone(language: Language) -> Finding {
    Finding::problem(t!(language, server_home_gone))
}

pub fn home_is_hidden(language: Language, channel: ChannelId) -> Finding {
    let channel = channel_mention(channel);
    Finding::remark(t!(language, server_home_hidden, channel))
}

pub fn threads(language: Language, channel: ChannelId, missing: Vec<Permission>) -> Finding {
    let channel = channel_mention(channel);
    match missing.is_empty() {
        true => Finding::fine(t!(language, server_threads_work, channel)),
        false => Finding::lacking(
            language,
            &t!(language, server_threads_lack, channel),
            missing,
        ),
    }
}

pub fn no_threads_here(language: Language) -> Finding {
    Finding::remark(t!(language, server_no_threads_here))
}

/// Reports that Discord did not say what the bot may do in that channel.
pub fn untried(language: Language, channel: ChannelId) -> Finding {
    let channel = channel_mention(channel);
    Finding::problem(t!(language, server_untried, channel))
}

pub fn how_to_add_moderators(language: Language) -> Finding {
    Finding::remark(t!(language, server_how_to_add_moderators))
}

pub fn how_to_bar_commands(language: Language) -> Finding {
    Finding::remark(t!(language, server_how_to_bar))
}
