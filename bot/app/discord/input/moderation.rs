//! The subcommands of `/foxgeese-admin` that moderators may use.

use super::options::{Decoded, Options};
use crate::basics::GameId;
use crate::moderation::{DEFAULT_BAR_DAYS, MAX_BAR_DAYS, MAX_REASON_CHARS};
use crate::play::Person;
use crate::view::command_names::Opt;

#[derive(Clone, Debug, PartialEq)]
pub enum ModerationRequest {
    End(GameId),
    Void(GameId),
    Bar {
        member: Person,
        is_in_server: bool,
        days: u16,
        reason: Option<String>,
    },
    Unbar {
        member: Person,
        is_in_server: bool,
    },
    ListBars,
}

impl ModerationRequest {
    pub(super) fn read_bar(options: &Options<'_>) -> Decoded<Self> {
        let words = options.raw_text(Opt::Reason).map(str::split_whitespace);
        let reason = Vec::from_iter(words.into_iter().flatten()).join(" ");
        if reason.chars().count() > MAX_REASON_CHARS {
            return Err(Opt::Reason.bad());
        }
        let days = options.number(Opt::Days, 1..=MAX_BAR_DAYS)?;
        let member = options.person(Opt::Player).ok_or(Opt::Player.bad())?;
        Ok(Self::Bar {
            is_in_server: options.is_member(&member),
            member,
            days: days.unwrap_or(DEFAULT_BAR_DAYS),
            reason: (!reason.is_empty()).then_some(reason),
        })
    }

    pub(super) fn read_unbar(options: &Options<'_>) -> Self {
        options
            .person(Opt::Player)
            .map_or(Self::ListBars, |member| Self::Unbar {
                is_in_server: options.is_member(&member),
                member,
            })
    }
}
