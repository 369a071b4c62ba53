//! Which buttons a board has.
//!
//! A board can change under a thumb, so a button that does not apply is greyed out in its place, and
//! the answers to an offer come after all others.

use foxgeese_engine::{Point, Side};

use super::pad::move_buttons;
use crate::game::{Action, Counting, Game, Mode, OfferKind, Round, RoundId, Seat};
use crate::view::coach::CoachControl;
use crate::view::{Button, Control, Style, Surface};

fn button(label: &str, game: &Game, action: Action) -> Button {
    Button::acting(label, Surface::Board, game, action)
}

fn button_if(applies: bool, label: &str, game: &Game, action: Action) -> Button {
    if applies {
        button(label, game, action)
    } else {
        Button::disabled(label)
    }
}

pub fn in_play(game: &Game, round: &Round, picked: Option<Point>) -> Vec<Vec<Button>> {
    let (id, seen) = (game.id, game.seen());
    let thinking = game.computer_task().is_some();
    let mut rows = if thinking {
        vec![vec![button("Refresh", game, Action::Look).emoji("🔄")]]
    } else {
        move_buttons(round, picked, |action| Control::Act {
            surface: Surface::Board,
            game: id,
            seen,
            action,
        })
    };
    let mut last = Vec::new();
    if !game.terms.mode.is_rated() {
        last.push(button_if(!thinking, "Hint", game, Action::Hint));
    }
    last.push(button_if(can_undo(game, round), "Undo", game, Action::Undo));
    last.push(Button::new("More", Control::More { game: id, seen }));
    if !thinking {
        last.extend(answers(game));
    }
    rows.push(last);
    rows
}

fn can_undo(game: &Game, round: &Round) -> bool {
    let has_moved = |side: Side| round.before_last_move_of(side).is_some();
    match game.terms.mode {
        _ if round.chain.is_some() => false,
        Mode::Solo(_) => has_moved(round.side_of(Seat::First)),
        Mode::Hotseat => round.plies() > 0,
        Mode::Versus { .. } => round.plies() > 0 && game.pending_offer().is_none(),
    }
}

fn answers(game: &Game) -> Vec<Button> {
    game.pending_offer().map_or_else(Vec::new, |offer| {
        vec![
            button(
                &format!("Accept {}", offer.kind),
                game,
                Action::Accept(offer.kind),
            )
            .style(Style::Green),
            button("Decline", game, Action::Decline(offer.kind)),
        ]
    })
}

/// The first button of a game's last board.
fn play_again(game: &Game) -> Button {
    let green = |label: &str| button(label, game, Action::PlayAgain).style(Style::Green);
    match game.terms.mode {
        Mode::Solo(_) | Mode::Hotseat => green("Play again"),
        _ if game.sequel.is_some() => Button::disabled("Rematch begun"),
        _ if !game.can_play_again() => Button::disabled("No rematch"),
        _ if game.pending_offer().is_some() => Button::disabled("Rematch"),
        _ => green("Rematch"),
    }
}

pub fn finished(game: &Game, index: usize) -> Vec<Vec<Button>> {
    if game.rounds[index].counting() == Some(Counting::TakenBack) {
        return Vec::new();
    }
    let (mut row, mut offer_row) = (Vec::new(), Vec::new());
    if index == game.round_index() {
        row.push(play_again(game));
        offer_row = answers(game);
        if !offer_row.is_empty() {
            offer_row.push(button(
                "Withdraw",
                game,
                Action::Withdraw(OfferKind::Rematch),
            ));
        }
    }
    if game.can_undo_ending(index) {
        let mut seen = game.seen();
        seen.round = index;
        let action = Action::UndoEnding(index);
        row.push(Button::new(
            "Undo",
            Control::Act {
                surface: Surface::Board,
                game: game.id,
                seen,
                action,
            },
        ));
    }
    if game.rounds[index].is_worth_a_look() {
        let id = RoundId {
            game: game.id,
            index,
        };
        row.push(Button::new("Review", CoachControl::Review(id)));
        row.push(Button::new("Replay", CoachControl::Replay(id)));
    }
    vec![row, offer_row]
}
