//! Asking before a game is ended or made assisted, and saying which game and what would follow.

use super::names::player;
use super::shared::game_link;
use super::{Button, Control, Message, Style, Surface};
use crate::game::{Action, Extent, Mode, RoundId, Seat, WayToEnd};
use crate::language::{Language, t};
use crate::posting::GameDetails;

pub fn ending(language: Language, details: &GameDetails, seat: Seat, way: WayToEnd) -> Message {
    let game = &details.game;
    let action = way.action(game, seat);
    let question = match action {
        Action::CancelChallenge => t!(language, confirm_cancel),
        Action::DeclineChallenge => t!(language, confirm_decline),
        Action::Resign(_) => resignation(language, details, seat),
        Action::Accept(_) => t!(language, confirm_accept_draw),
        Action::OfferDraw if game.terms.mode == Mode::Hotseat => t!(language, confirm_agree_draw),
        Action::OfferDraw => t!(language, confirm_offer_draw),
        _ => t!(language, confirm_abandon),
    };
    let red = |label, action| Button::acting(label, Surface::Menu, game, action).style(Style::Red);
    let may_resign_match = matches!(action, Action::Resign(_)) && game.survives_loss(seat);
    let keep = match game.rounds.is_empty() {
        true => t!(language, button_keep_challenge),
        false => t!(language, button_keep_playing),
    };
    let resign_match = red(
        t!(language, button_resign_match),
        Action::Resign(Extent::Match),
    );
    let buttons = [
        Some(red(t!(language, button_confirm), action)),
        may_resign_match.then_some(resign_match),
        Some(Button::new(keep, Control::Dismiss)),
    ];
    let text = format!("{}\n{question}", which_game(language, details, seat));
    Message::plain(text).with_buttons(buttons.into_iter().flatten())
}

pub(super) fn which_game(language: Language, details: &GameDetails, seat: Seat) -> String {
    let (game, link) = (&details.game, game_link(language, details));
    let opponent = player(language, details, seat.other());
    let is_open = game.seats[Seat::Second].user.is_none();
    let rated = game.terms.mode.is_rated() && !game.over_daily_limit;
    match seat {
        _ if game.terms.mode == Mode::Hotseat => t!(language, confirm_hotseat, link),
        _ if !game.rounds.is_empty() => t!(language, confirm_against, link, rated, opponent),
        _ if is_open => t!(language, confirm_open_challenge, link),
        Seat::First => t!(language, confirm_challenge_to, link, opponent),
        Seat::Second => t!(language, confirm_challenge_from, link, opponent),
    }
}

fn resignation(language: Language, details: &GameDetails, seat: Seat) -> String {
    let game = &details.game;
    let question = match game.round().map(|round| round.side_of(seat)) {
        Some(side) if game.terms.mode == Mode::Hotseat => t!(language, confirm_resign_side, side),
        _ => t!(language, confirm_resign),
    };
    let name = |seat| player(language, details, seat);
    let consequence = match game.winner_after_loss(seat) {
        _ if game.terms.rounds == 1 => t!(language, confirm_is_loss),
        _ if game.survives_loss(seat) => t!(language, confirm_round_or_match),
        Some(winner) => t!(language, confirm_match_lost, winner = name(winner)),
        None => t!(language, confirm_match_drawn),
    };
    format!("{question} {consequence}")
}

/// The question before help with a solo round. `then` is what the player had asked for.
pub fn assisting(language: Language, round: RoundId, then: Control) -> Message {
    let agree = Control::Assist(round, Box::new(then));
    Message::plain(t!(language, analysis_would_assist, game = round.game)).with_buttons([
        Button::new(t!(language, button_cancel), Control::Dismiss),
        Button::new(t!(language, button_confirm), agree).style(Style::Red),
    ])
}

/// Replaces the question, if what follows is a message of its own.
pub fn assisted(language: Language) -> Message {
    Message::plain(t!(language, analysis_agreed))
}
