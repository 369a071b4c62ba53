//! The words and buttons of a tournament that repeats.

use super::TournamentControl::Confirm;
use super::field::bold_name;
use crate::language::{Language, t};
use crate::tournament::{SeriesStop, Tournament, TournamentAction};
use crate::view::{Button, Control, Message, Style};

/// The card's line. Once a tournament is over, the next card speaks for a series that goes on.
pub(super) fn line(language: Language, tournament: &Tournament) -> Option<String> {
    let series = tournament.series?;
    let (time, zone) = (
        series.zone.clock(series.first_start),
        series.zone.to_string(),
    );
    match tournament.has_stopped_repeating() {
        true => Some(t!(language, series_over)),
        false => (tournament.is_current())
            .then(|| t!(language, series_repeats, repeat = series.repeat, time, zone)),
    }
}

pub(super) fn ask_to_cancel(language: Language, tournament: &Tournament) -> Message {
    let (name, id) = (bold_name(tournament), tournament.id);
    let confirm = |label, action| Button::new(label, Control::Tournament(id, Confirm(action)));
    Message::plain(t!(language, series_ask_to_cancel, name, id)).with_buttons([
        confirm(
            t!(language, button_cancel_this_one),
            TournamentAction::Cancel,
        )
        .style(Style::Red),
        confirm(
            t!(language, button_cancel_all),
            TournamentAction::CancelSeries,
        )
        .style(Style::Red),
        Button::new(t!(language, button_back), Control::Dismiss),
    ])
}

/// What follows a tournament that has just been cancelled.
pub(super) fn after_cancelling(language: Language, tournament: &Tournament) -> Option<String> {
    tournament
        .series
        .map(|_| match tournament.has_stopped_repeating() {
            true => t!(language, series_over),
            false => t!(language, series_goes_on),
        })
}

pub(super) fn stopped(language: Language, tournament: &Tournament, why: SeriesStop) -> Message {
    let (name, id) = (bold_name(tournament), tournament.id);
    Message::plain(t!(language, series_stopped, name, id, why))
}
