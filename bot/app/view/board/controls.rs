//! Which buttons a board has.
//!
//! A board can change just as a player taps, so a button that does not apply is greyed out in its place, and
//! the one that accepts an offer comes last. A phone has room for three worded buttons in a row.

use foxgeese_engine::Side;

use super::arena;
use super::move_buttons::{move_buttons, restart_button};
use super::pairing::standings_button;
use crate::game::{Action, Counting, Game, Mode, OfferKind, Picked, Round, RoundId, Seat, Seen};
use crate::language::{Language, t};
use crate::posting::GameDetails;
use crate::view::coach::CoachControl;
use crate::view::{Button, Control, Style, Surface};

fn act(game: &Game, seen: Seen, action: Action) -> Control {
    Control::Act {
        surface: Surface::Board,
        game: game.id,
        seen,
        action,
    }
}

fn button(label: String, game: &Game, action: Action) -> Button {
    Button::new(label, act(game, game.seen(), action))
}

pub fn in_play(
    language: Language,
    details: &GameDetails,
    round: &Round,
    picked: Option<Picked>,
) -> Vec<Vec<Button>> {
    let (game, one_tap) = (&details.game, details.wants_one_tap(round));
    let (id, seen) = (game.id, game.seen());
    let control = |action| act(game, seen, action);
    let thinking = game.computer_task().is_some();
    let mut rows = match thinking {
        true => vec![vec![
            button(t!(language, button_refresh), game, Action::Look).emoji("🔄"),
        ]],
        false => move_buttons(language, round, picked, one_tap, control),
    };
    let more = Button::new(t!(language, button_more), Control::More { game: id, seen });
    if let Some([accept, decline]) = answers(language, game).filter(|_| !thinking) {
        rows.push(vec![more, decline, accept]);
        return rows;
    }
    let hint = (game.terms.allows_advice()).then(|| {
        let hint = (!thinking).then(|| control(Action::Hint));
        Button::optional(t!(language, button_hint), hint)
    });
    let undo = restart_button(language, round, control).or_else(|| {
        let allowed = game.terms.allows_undo_and_rematch();
        let undo = (allowed && can_undo(game, round)).then(|| control(Action::Undo));
        // A message of its own would push the board off a phone's screen.
        if undo.is_none() && round.is_opening() && details.has_newcomer() {
            return Some(Button::new(
                t!(language, button_tutorial),
                CoachControl::Tutorial,
            ));
        }
        allowed.then(|| Button::optional(t!(language, button_undo), undo))
    });
    let pause = arena::pause_before_first_move(language, game);
    rows.push(
        [hint, undo, pause, Some(more)]
            .into_iter()
            .flatten()
            .collect(),
    );
    rows
}

fn can_undo(game: &Game, round: &Round) -> bool {
    let has_moved = |side: Side| round.before_last_move_of(side).is_some();
    match game.terms.mode {
        Mode::Solo(_) => has_moved(round.side_of(Seat::First)),
        Mode::Hotseat | Mode::Versus { .. } => round.plies() > 0,
    }
}

fn answers(language: Language, game: &Game) -> Option<[Button; 2]> {
    let kind = game.pending_offer()?.kind;
    let accept = t!(language, button_accept_offer, kind);
    Some([
        button(accept, game, Action::Accept(kind)).style(Style::Green),
        button(t!(language, button_decline), game, Action::Decline(kind)),
    ])
}

/// The button of a game's last board that starts it over.
fn play_again(language: Language, game: &Game) -> Button {
    let green = |label| button(label, game, Action::PlayAgain).style(Style::Green);
    match game.terms.mode {
        _ if game.next_level().is_some() => {
            button(t!(language, button_play_again), game, Action::PlayAgain)
        }
        Mode::Solo(_) | Mode::Hotseat => green(t!(language, button_play_again)),
        _ if game.next_game.is_some() => Button::disabled(t!(language, button_rematch_begun)),
        _ if !game.can_play_again() => Button::disabled(t!(language, button_no_rematch)),
        _ if game.pending_offer().is_some() => Button::disabled(t!(language, button_rematch)),
        _ => green(t!(language, button_rematch)),
    }
}

pub fn finished(language: Language, details: &GameDetails, index: usize) -> Vec<Vec<Button>> {
    let game = &details.game;
    if game.rounds[index].counting() == Some(Counting::TakenBack) {
        return Vec::new();
    }
    let (mut row, mut last_row) = (Vec::new(), Vec::new());
    let arena_row = arena::buttons(language, details).filter(|_| index == game.round_index());
    if let Some(buttons) = arena_row {
        last_row = buttons;
    } else if index == game.round_index() && game.terms.is_pairing() {
        row.extend(standings_button(language, game));
    } else if index == game.round_index() {
        row.push(play_again(language, game));
        if let Some(answers) = answers(language, game) {
            last_row.extend(answers);
            let withdraw = Action::Withdraw(OfferKind::Rematch);
            last_row.push(button(t!(language, button_withdraw), game, withdraw));
        }
    }
    // A private board is never synced in the background, so only a click can bring back a lost one.
    if game.terms.private && index < game.round_index() && game.is_open() {
        let seen = Seen {
            round: index,
            ..game.seen()
        };
        row.push(Button::new(
            t!(language, button_next_round),
            act(game, seen, Action::Look),
        ));
    }
    if game.can_undo_ending(index) {
        let mut seen = game.seen();
        seen.round = index;
        let undo = act(game, seen, Action::UndoEnding(index));
        row.push(Button::new(t!(language, button_undo), undo));
    }
    if game.rounds[index].is_reviewable() {
        let id = RoundId {
            game: game.id,
            index,
        };
        let (review, replay) = (CoachControl::Review(id), CoachControl::Replay(id));
        row.push(Button::new(t!(language, button_review), review));
        row.push(Button::new(t!(language, button_replay), replay));
    }
    let next_level = (index == game.round_index() && game.next_level().is_some()).then(|| {
        button(t!(language, button_next_level), game, Action::NextLevel).style(Style::Green)
    });
    let level_down = (index == game.round_index() && game.previous_level().is_some()).then(|| {
        button(
            t!(language, button_previous_level),
            game,
            Action::PreviousLevel,
        )
    });
    vec![Vec::from_iter(next_level.or(level_down)), row, last_row]
}
