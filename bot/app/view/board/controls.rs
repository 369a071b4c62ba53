//! Which buttons a board has.

use foxgeese_engine::{Point, Side};

use super::pad::move_buttons;
use crate::game::{Action, Game, Mode, Round, RoundId, Seat};
use crate::view::coach::CoachControl;
use crate::view::{Button, Control, Style, Surface};

fn button(label: &str, game: &Game, action: Action) -> Button {
    Button::acting(label, Surface::Board, game, action)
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
    if !thinking && !game.terms.mode.is_rated() {
        last.push(button("Hint", game, Action::Hint));
    }
    if can_undo(game, round) {
        last.push(button("Undo", game, Action::Undo));
    }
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
            button("Accept", game, Action::Accept(offer.kind)).style(Style::Green),
            button("Decline", game, Action::Decline(offer.kind)),
        ]
    })
}

pub fn finished(game: &Game, index: usize) -> Vec<Vec<Button>> {
    let mut row = Vec::new();
    if index == game.round_index() && game.can_play_again() {
        row = answers(game);
        if row.is_empty() {
            let label = if game.terms.mode.is_versus() {
                "Rematch"
            } else {
                "Play again"
            };
            row.push(button(label, game, Action::PlayAgain).style(Style::Green));
        }
    }
    let lost = &game.rounds[index];
    if game.lost_to_computer(index)
        && lost
            .before_last_move_of(lost.side_of(Seat::First))
            .is_some()
    {
        let mut seen = game.seen();
        seen.round = index;
        let action = Action::UndoLoss(index);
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
    vec![row]
}
