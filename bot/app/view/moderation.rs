//! Bars, and the log of what moderators have done.

use super::markup::{cut_to, date, date_and_time, joined, lines, time_of_day};
use super::names::{bold, escaped, name, plain_text};
use super::namesakes::Namesakes;
use super::paging::{page_buttons, page_number};
use super::{Button, Card, Control, Message};
use crate::game::ModerationRefusal;
use crate::language::{Language, t};
use crate::lists::Paged;
use crate::moderation::{Bar, LogAction, LogFilter, LogLine, MAX_REASON_CHARS, Named};

/// The answer to the moderator. `was_told` says whether the member got a DM.
pub fn barred(language: Language, member: &str, bar: &Bar, was_told: bool) -> Message {
    let (player, time) = (name(language, member), date_and_time(bar.until));
    Message::plain(lines([
        Some(t!(language, bar_done, player, time)),
        quoted_reason(bar),
        Some(t!(language, bar_told, was_told)),
    ]))
}

pub fn unbarred(language: Language, member: &str) -> Message {
    Message::plain(t!(language, bar_lifted, player = name(language, member)))
}

/// The DM to a member whose bar has begun, or with `None` has been lifted.
pub fn notice(language: Language, server: &str, bar: Option<&Bar>) -> Message {
    let server = bold(&plain_text(server));
    Message::plain(match bar {
        Some(bar) => {
            let time = date_and_time(bar.until);
            explained(language, t!(language, bar_notice, server, time), bar)
        }
        None => t!(language, bar_notice_lifted, server),
    })
}

pub(super) fn refusal(language: Language, refusal: &ModerationRefusal) -> String {
    use ModerationRefusal::*;
    match refusal {
        Barred(bar) => {
            let time = date_and_time(bar.until);
            explained(language, t!(language, refusal_barred, time), bar)
        }
        OpponentBarred => t!(language, refusal_opponent_barred),
        NotModerator => t!(language, refusal_not_moderator),
        OwnGame => t!(language, refusal_moderating_own_game),
        OwnOpponent => t!(language, refusal_barring_own_opponent),
        OwnTournament => t!(language, refusal_moderating_own_tournament),
        Oneself => t!(language, refusal_moderating_oneself),
        OnManager => t!(language, refusal_moderating_manager),
        ManagersUnknown => t!(language, refusal_managers_unknown),
        ChannelsUnknown => t!(language, refusal_channels_unknown),
        OnBot => t!(language, refusal_barring_bot),
        NotBarred => t!(language, refusal_not_barred),
    }
}

fn explained(language: Language, headline: String, bar: &Bar) -> String {
    let reason = quoted_reason(bar).map(|it| format!("{}\n{it}", t!(language, bar_reason)));
    lines([Some(headline), reason, Some(t!(language, bar_still_open))])
}

fn quoted_reason(bar: &Bar) -> Option<String> {
    let reason = bar.reason.as_deref()?;
    Some(format!("> {}", escaped(&plain_text(reason))))
}

pub fn with_log_button(language: Language, check: Message) -> Message {
    check.with_buttons([Button::new(t!(language, button_log), Control::OpenLog)])
}

pub fn log(language: Language, filter: LogFilter, page: &Paged<LogLine>) -> Message {
    let (title, empty) = match filter {
        LogFilter::All => (t!(language, log_title), t!(language, log_empty)),
        LogFilter::BarsInForce => (t!(language, bars_title), t!(language, bars_empty)),
    };
    if page.lines.is_empty() {
        return Message::plain(empty);
    }
    let everyone = page.lines.iter().flat_map(people).flatten();
    let namesakes = Namesakes::new(language, everyone.map(|(id, it)| (Some(*id), it.clone())));
    let name = |named: &Named| match named {
        Some((id, name)) => namesakes.name(Some(*id), name),
        None => name(language, ""),
    };
    let entries = page.lines.iter().map(|line| entry(language, line, name));
    let card = Card::new(title, joined(entries, "\n"));
    let turn_to = |page| Control::LogPage(filter, page);
    Message::from(card.footer(page_number(language, page.paging))).with_buttons(page_buttons(
        language,
        page.paging,
        turn_to,
    ))
}

fn people(line: &LogLine) -> Vec<&Named> {
    match &line.action {
        LogAction::Bar(member, _) | LogAction::Unbar(member) => vec![&line.moderator, member],
        LogAction::End(_) | LogAction::Void(_) | LogAction::Reset => vec![&line.moderator],
    }
}

fn entry(language: Language, line: &LogLine, name: impl Fn(&Named) -> String) -> String {
    let moderator = name(&line.moderator);
    let done = match &line.action {
        &LogAction::End(game) => t!(language, log_end, moderator, game),
        &LogAction::Void(game) => t!(language, log_void, moderator, game),
        LogAction::Bar(member, bar) => {
            let (player, time) = (name(member), date(bar.until));
            // Escaping can make a reason three times as long, and a page of those would not fit.
            let reason = quoted_reason(bar).map(|it| cut_to(it, MAX_REASON_CHARS));
            lines([Some(t!(language, log_bar, moderator, player, time)), reason])
        }
        LogAction::Unbar(member) => t!(language, log_unbar, moderator, player = name(member)),
        LogAction::Reset => t!(language, log_reset, moderator),
    };
    format!("{} {} · {done}", date(line.at), time_of_day(line.at))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::basics::{Key, Timestamp};
    use crate::lists::{LINES_A_PAGE, Paging};

    #[test]
    fn a_page_of_the_longest_lines_fits_in_an_embed() {
        let at = Timestamp(1_800_000_000_000);
        let named = |id: u32| Some((id.to_string().parse().unwrap(), "@".repeat(32)));
        let line = |id| {
            let reason = Some("@".repeat(MAX_REASON_CHARS));
            LogLine {
                at,
                moderator: named(100 + id),
                action: LogAction::Bar(named(id), Bar { until: at, reason }),
            }
        };
        let page = Paged {
            lines: (1..=LINES_A_PAGE).map(line).collect(),
            paging: Paging::new(0, LINES_A_PAGE),
        };
        for &language in Language::ALL {
            let body = &log(language, LogFilter::All, &page).cards[0].body;
            let length = body.encode_utf16().count();
            assert!(length <= 4096, "{language:?}: {length}");
        }
    }
}
