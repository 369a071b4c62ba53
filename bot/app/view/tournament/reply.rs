//! The private answers to joining, leaving and running a tournament.

use super::field::bold_name;
use super::{TournamentControl, series};
use crate::basics::UserId;
use crate::language::{Language, t};
use crate::tournament::{Cancellation, Progress, Tournament, TournamentAction};
use crate::view::markup::{relative, sentences, user_mention};
use crate::view::shared::time_to_get_ready;
use crate::view::{Button, Control, Message, Style};

pub fn joined(language: Language, tournament: &Tournament) -> Message {
    let (name, pace) = (bold_name(tournament), tournament.terms.pace);
    if tournament.is_arena() {
        return Message::plain(t!(language, arena_joined, name));
    }
    let (days, minutes) = time_to_get_ready(pace);
    Message::plain(t!(language, tournament_joined, name, pace, days, minutes))
}

/// Says what the action would do, and asks whether to go ahead.
pub fn question(language: Language, tournament: &Tournament, action: TournamentAction) -> Message {
    let (name, id) = (bold_name(tournament), tournament.id);
    let question = match action {
        TournamentAction::Leave if tournament.is_arena() => t!(language, arena_ask_to_leave, name),
        TournamentAction::Leave => t!(language, tournament_ask_to_leave, name),
        TournamentAction::Start => {
            let time = relative(tournament.entries_close_at());
            match tournament.is_arena() {
                true => t!(language, arena_ask_to_start, name, time),
                false => t!(language, tournament_ask_to_start, name, time),
            }
        }
        TournamentAction::Cancel | TournamentAction::CancelSeries => match tournament.series {
            Some(_) if !tournament.has_stopped_repeating() => {
                return series::ask_to_cancel(language, tournament);
            }
            _ => t!(language, tournament_ask_to_cancel, name, id),
        },
        TournamentAction::Remove(user) => {
            let player = user_mention(user);
            t!(language, tournament_ask_to_remove, name, id, player)
        }
    };
    let decline = match action {
        TournamentAction::Leave => t!(language, button_stay),
        _ => t!(language, button_back),
    };
    let confirm = Control::Tournament(id, TournamentControl::Confirm(action));
    Message::plain(question).with_buttons([
        Button::new(t!(language, button_confirm), confirm).style(Style::Red),
        Button::new(decline, Control::Dismiss),
    ])
}

/// Tells `user` that their action has been carried out.
pub fn done(
    language: Language,
    tournament: &Tournament,
    action: TournamentAction,
    user: UserId,
) -> Message {
    let name = bold_name(tournament);
    Message::plain(match action {
        TournamentAction::Leave => left(language, tournament, user),
        TournamentAction::Start => t!(language, tournament_started, name),
        TournamentAction::Cancel | TournamentAction::CancelSeries => sentences([
            (tournament.progress == Progress::Cancelled(Cancellation::ByOrganiser))
                .then(|| t!(language, tournament_you_cancelled, name)),
            series::after_cancelling(language, tournament),
        ]),
        TournamentAction::Remove(player) => {
            t!(
                language,
                tournament_removed,
                name,
                player = user_mention(player)
            )
        }
    })
}

fn left(language: Language, tournament: &Tournament, user: UserId) -> String {
    let may_rejoin = tournament
        .seed_of(user)
        .is_some_and(|seed| tournament.may_rejoin(seed) && !tournament.is_arena());
    let has_begun = tournament.progress != Progress::Open;
    sentences([
        Some(t!(
            language,
            tournament_left,
            name = bold_name(tournament),
            has_begun
        )),
        may_rejoin.then(|| t!(language, tournament_may_rejoin)),
    ])
}
