//! Asking before a game is ended, and saying which game and what would follow.

use super::words::{player, url};
use super::{Button, Control, Message, Style, Surface};
use crate::game::{Action, Extent, GameDetails, Mode, Seat, WayToEnd};

pub fn ending(details: &GameDetails, seat: Seat, way: WayToEnd) -> Message {
    let game = &details.game;
    let action = way.action(game, seat);
    let question = match action {
        Action::CancelChallenge => "Cancel this challenge?".to_owned(),
        Action::DeclineChallenge => "Decline this challenge?".to_owned(),
        Action::Resign(_) => resignation(details, seat),
        Action::Accept(_) => {
            "Accept your opponent's offer, and end the round in a draw?".to_owned()
        }
        Action::OfferDraw if game.terms.mode == Mode::Hotseat => {
            "End the round in a draw?".to_owned()
        }
        Action::OfferDraw => "Offer a draw? If it is accepted, the round ends.".to_owned(),
        _ => "End this game? The round in play gets no result.".to_owned(),
    };
    let red = |label: &str, action: Action| {
        Button::acting(label, Surface::Menu, game, action).style(Style::Red)
    };
    let may_resign_match = matches!(action, Action::Resign(_)) && game.survives_loss(seat);
    let keep = if game.rounds.is_empty() {
        "Keep it"
    } else {
        "Keep playing"
    };
    let buttons = [
        Some(red("Confirm", action)),
        may_resign_match.then(|| red("Resign match", Action::Resign(Extent::Match))),
        Some(Button::new(keep, Control::Dismiss)),
    ];
    Message::plain(format!("{}\n{question}", which_game(details, seat)))
        .with_buttons(buttons.into_iter().flatten())
}

fn which_game(details: &GameDetails, seat: Seat) -> String {
    let game = &details.game;
    let opponent = player(details, seat.other());
    let what = match game.terms.mode {
        Mode::Hotseat => "hot-seat".to_owned(),
        _ if game.rounds.is_empty() && game.seats[Seat::Second].user.is_none() => {
            "your open challenge".to_owned()
        }
        _ if game.rounds.is_empty() && seat == Seat::First => {
            format!("your challenge to {opponent}")
        }
        _ if game.rounds.is_empty() => format!("a challenge from {opponent}"),
        mode if mode.is_rated() && !game.over_daily_limit => format!("rated, against {opponent}"),
        _ => format!("against {opponent}"),
    };
    format!("[Game {}]({}): {what}.", game.id, url(details.link()))
}

fn resignation(details: &GameDetails, seat: Seat) -> String {
    let game = &details.game;
    let whose = match game.round() {
        Some(round) if game.terms.mode == Mode::Hotseat => {
            format!(" for the {}", round.side_of(seat))
        }
        _ => String::new(),
    };
    format!("Resign this round{whose}? {}", consequence(details, seat))
}

fn consequence(details: &GameDetails, seat: Seat) -> String {
    let game = &details.game;
    if game.terms.rounds == 1 {
        return "It counts as a loss.".to_owned();
    }
    if game.survives_loss(seat) {
        return "Confirm loses it, and the next round begins. Resign match gives up the whole match.".to_owned();
    }
    match game.wins_after_loss(seat).leader() {
        Some(winner) => format!("Then {} wins the match.", player(details, winner)),
        None => "Then the match is drawn.".to_owned(),
    }
}
