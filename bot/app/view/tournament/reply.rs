//! The private answers to joining, leaving and running a tournament.

use super::TournamentControl;
use super::field::bold_name;
use crate::basics::UserId;
use crate::language::{Language, t};
use crate::tournament::{Progress, Tournament};
use crate::view::markup::{sentences, user_mention};
use crate::view::shared::time_to_get_ready;
use crate::view::{Button, Control, Message, Style};

pub fn joined(language: Language, tournament: &Tournament) -> Message {
    let (name, pace) = (bold_name(tournament), tournament.terms.pace);
    let (days, minutes) = time_to_get_ready(pace);
    Message::plain(t!(language, tournament_joined, name, pace, days, minutes))
}

pub fn ask_to_leave(language: Language, tournament: &Tournament) -> Message {
    let leave = Control::Tournament(tournament.id, TournamentControl::Leave);
    let question = t!(
        language,
        tournament_ask_to_leave,
        name = bold_name(tournament)
    );
    Message::plain(question).with_buttons([
        Button::new(t!(language, button_confirm), leave).style(Style::Red),
        Button::new(t!(language, button_stay), Control::Dismiss),
    ])
}

pub fn left(language: Language, tournament: &Tournament, user: UserId) -> Message {
    let may_rejoin = tournament
        .seed_of(user)
        .is_some_and(|seed| tournament.may_rejoin(seed));
    let has_begun = tournament.progress != Progress::Open;
    Message::plain(sentences([
        Some(t!(
            language,
            tournament_left,
            name = bold_name(tournament),
            has_begun
        )),
        may_rejoin.then(|| t!(language, tournament_may_rejoin)),
    ]))
}

pub fn started(language: Language, tournament: &Tournament) -> Message {
    Message::plain(t!(
        language,
        tournament_started,
        name = bold_name(tournament)
    ))
}

pub fn cancelled(language: Language, tournament: &Tournament) -> Message {
    Message::plain(t!(
        language,
        tournament_you_cancelled,
        name = bold_name(tournament)
    ))
}

pub fn removed(language: Language, tournament: &Tournament, user: UserId) -> Message {
    let (name, player) = (bold_name(tournament), user_mention(user));
    Message::plain(t!(language, tournament_removed, name, player))
}
