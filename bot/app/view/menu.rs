//! The private replies behind `More`.

use super::words::{offer_name, relative};
use super::{Button, Control, Message, Style, Surface};
use crate::basics::Timestamp;
use crate::game::{Action, Game, Mode, Refusal, Seat, WayToEnd};

fn button(label: &str, game: &Game, action: Action) -> Button {
    Button::acting(label, Surface::Menu, game, action)
}

pub fn more(game: &Game, seat: Seat, now: Timestamp) -> Message {
    let ask = |label: &str, way: WayToEnd| {
        Button::new(
            label,
            Control::AskToEnd {
                game: game.id,
                seen: game.seen(),
                way,
            },
        )
    };
    let draw = match game.terms.mode {
        Mode::Hotseat => ask("Agree a draw", WayToEnd::Draw),
        Mode::Versus { .. } | Mode::Solo(_) => button("Offer draw", game, Action::OfferDraw),
    };
    let mut endings = vec![draw, ask("Resign", WayToEnd::Resign).style(Style::Red)];
    let mut text = format!("More for game {}.", game.id);
    match game.check_abandon(seat, now) {
        Ok(_) => {
            endings.push(ask("Abandon", WayToEnd::Abandon));
            text += " Resign loses the round; Abandon ends the game with no result.";
        }
        Err(Refusal::OpponentMayReturn(until)) => {
            text += &format!(
                " If your opponent does not move, you can end it here with no result {}.",
                relative(until)
            );
        }
        Err(_) => {}
    }
    let withdraw = |kind| {
        button(
            &format!("Withdraw {}", offer_name(kind)),
            game,
            Action::Withdraw(kind),
        )
    };
    Message::plain(text)
        .with_buttons([
            how_to_play(game),
            button("Bring board down", game, Action::Look),
        ])
        .with_buttons(endings)
        .with_buttons(game.offer_by(seat).map(withdraw))
}

/// A spectator's `More`.
pub fn for_spectator(game: &Game) -> Message {
    Message::plain("You are watching this game. Start your own with `/foxgeese play`.")
        .with_buttons([how_to_play(game)])
}

fn how_to_play(game: &Game) -> Button {
    Button::new("How to play", Control::Rules(game.terms.rule_set))
}

/// What a menu turns into once it has been used.
pub fn done(action: &Action, game: &Game) -> Message {
    Message::plain(match action {
        Action::Resign(_) => "You resigned.",
        Action::Abandon => "You abandoned the game.",
        Action::CancelChallenge => "You cancelled the challenge.",
        Action::DeclineChallenge => "You declined the challenge.",
        Action::Withdraw(_) => "You have withdrawn it.",
        Action::OfferDraw | Action::Accept(_) if game.offer.is_none() => "The draw is agreed.",
        Action::OfferDraw => "You offered a draw.",
        _ => "The board is below.",
    })
}

pub fn dismissed() -> Message {
    Message::plain("Nothing has changed.")
}
