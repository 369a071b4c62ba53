//! The private replies behind `More`.

use super::markup::{relative, sentences};
use super::shared::how_to_play;
use super::{Button, Control, Message, Style, Surface, lobby};
use crate::basics::Timestamp;
use crate::game::{Action, Game, Mode, Refusal, Seat, WayToEnd};
use crate::language::{Language, t};
use crate::posting::GameDetails;

pub fn more(language: Language, details: &GameDetails, seat: Seat, now: Timestamp) -> Message {
    let game = &details.game;
    let button = |label, action| Button::acting(label, Surface::Menu, game, action);
    let ask = |label, way| {
        let (game, seen) = (game.id, game.seen());
        Button::new(label, Control::AskToEnd { game, seen, way })
    };
    let draw = match game.terms.mode {
        Mode::Hotseat => ask(t!(language, button_agree_draw), WayToEnd::Draw),
        _ => button(t!(language, button_offer_draw), Action::OfferDraw),
    };
    let resign = ask(t!(language, button_resign), WayToEnd::Resign).style(Style::Red);
    let heading = t!(language, menu_more, game = game.id);
    let (abandon, note) = match game.check_abandon(seat, now) {
        Ok(_) => (
            Some(ask(t!(language, button_abandon), WayToEnd::Abandon)),
            Some(t!(language, menu_resign_or_abandon)),
        ),
        Err(Refusal::OpponentMayReturn(until)) => (
            None,
            Some(t!(language, menu_may_end_later, time = relative(until))),
        ),
        Err(_) => (None, None),
    };
    let ways_to_end = [draw, resign].into_iter().chain(abandon);
    let look = button(t!(language, button_bring_down), Action::Look);
    let look = (!game.terms.board_stays()).then_some(look);
    let on = !details.settings(seat).one_tap;
    let one_tap = button(t!(language, button_one_tap, on), Action::SetOneTap(on));
    let withdraw = |kind| {
        button(
            t!(language, button_withdraw_offer, kind),
            Action::Withdraw(kind),
        )
    };
    Message::plain(sentences([Some(heading), note]))
        .with_buttons(
            [how_to_play(language, game.terms.rules)]
                .into_iter()
                .chain(look),
        )
        .with_buttons([one_tap])
        .with_buttons(ways_to_end.filter(|_| !game.owes_first_move(seat)))
        .with_buttons(game.offer_by(seat).map(withdraw))
        .with_buttons(
            game.terms
                .mode
                .level()
                .map(|_| lobby::choose_button(language)),
        )
}

/// A spectator's `More`.
pub fn for_spectator(language: Language, game: &Game) -> Message {
    let rules = how_to_play(language, game.terms.rules);
    Message::plain(t!(language, menu_watching)).with_buttons([rules])
}

/// What a menu turns into once it has been used.
pub fn done(language: Language, action: &Action, game: &Game) -> Message {
    Message::plain(match action {
        Action::Resign(_) => t!(language, menu_resigned),
        Action::SetOneTap(on) => t!(language, menu_one_tap, on = *on),
        Action::Abandon => t!(language, menu_abandoned),
        Action::CancelChallenge => t!(language, menu_cancelled),
        Action::DeclineChallenge => t!(language, menu_declined),
        Action::Withdraw(_) => t!(language, menu_withdrawn),
        Action::OfferDraw | Action::Accept(_) if game.offer.is_none() => t!(language, menu_drawn),
        Action::OfferDraw => t!(language, menu_draw_offered),
        _ => t!(language, menu_board_below),
    })
}

pub fn dismissed(language: Language) -> Message {
    Message::plain(t!(language, menu_dismissed))
}
