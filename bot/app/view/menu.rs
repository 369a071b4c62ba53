//! The private replies behind `More`.

use super::{Button, Control, Message, Style, Surface};
use crate::game::{Action, Extent, Game, Mode, Seat};

fn button(label: &str, game: &Game, action: Action) -> Button {
    Button::acting(label, Surface::Menu, game, action)
}

pub fn more(game: &Game) -> Message {
    let draw = if game.terms.mode == Mode::Hotseat {
        "Agree a draw"
    } else {
        "Offer draw"
    };
    let mut endings = vec![
        button(draw, game, Action::OfferDraw),
        Button::new(
            "Resign",
            Control::AskToResign {
                game: game.id,
                seen: game.seen(),
            },
        )
        .style(Style::Red),
    ];
    let mut text = format!("More for game {}.", game.id);
    if !game.terms.mode.is_versus() {
        endings.push(button("Abandon", game, Action::Abandon));
        text += " Resign counts as a loss; Abandon ends the game with no result.";
    }
    Message::plain(text)
        .with_buttons([
            how_to_play(game),
            button("Bring board down", game, Action::Look),
        ])
        .with_buttons(endings)
}

/// A spectator's `More`.
pub fn for_spectator(game: &Game) -> Message {
    Message::plain("You are watching this game. Start your own with `/foxgeese play`.")
        .with_buttons([how_to_play(game)])
}

fn how_to_play(game: &Game) -> Button {
    Button::new("How to play", Control::Rules(game.terms.rule_set))
}

pub fn confirm_resignation(game: &Game, seat: Seat) -> Message {
    let resign =
        |label: &str, extent: Extent| button(label, game, Action::Resign(extent)).style(Style::Red);
    let keep_playing = Button::new("Keep playing", Control::Dismiss);
    let whose = match game.round() {
        Some(round) if game.terms.mode == Mode::Hotseat => {
            format!(" for the {}", round.side_of(seat))
        }
        _ => String::new(),
    };
    if game.survives_loss(seat) {
        Message::plain(format!("Resign this round{whose}? Confirm loses it, and the next round begins. Resign match gives up the whole match."))
            .with_buttons([resign("Confirm", Extent::Round), resign("Resign match", Extent::Match), keep_playing])
    } else {
        Message::plain(format!(
            "Resign game {}{whose}? It counts as a loss.",
            game.id
        ))
        .with_buttons([resign("Confirm", Extent::Round), keep_playing])
    }
}

/// What a menu turns into once it has been used.
pub fn done(action: &Action, game: &Game) -> Message {
    Message::plain(match action {
        Action::Resign(_) => "You resigned.",
        Action::Abandon => "You abandoned the game.",
        Action::OfferDraw if game.offer.is_none() => "The draw is agreed.",
        Action::OfferDraw => "You offered a draw.",
        _ => "The board is below.",
    })
}

pub fn dismissed() -> Message {
    Message::plain("Nothing has changed.")
}
