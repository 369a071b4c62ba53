//! Asking which of several games a command means.

use super::choices::{self, Choice};
use super::coach::CoachControl;
use super::confirm::which_game;
use super::markup::{cut_to, lines};
use super::names::plain_player;
use super::{Button, Control, Message, Style, Surface};
use crate::basics::UserId;
use crate::game::{Action, Mode, RoundId, Seat, WayToEnd};
use crate::language::{Language, t};
use crate::lists::RoundSummary;
use crate::posting::GameDetails;

/// The games' buttons go two to a row, above the row of `Cancel`.
const MOST_GAMES: usize = 8;
/// Discord advises this limit, so that a phone shows all of a label.
const LONGEST_LABEL: usize = 38;
/// Discord refuses a longer label.
const LABEL_LIMIT: usize = 80;
/// Each round's button has a row of its own.
const MOST_ROUNDS: usize = 5;

pub fn question(
    language: Language,
    user: UserId,
    command: &Action,
    games: &[(GameDetails, Action)],
) -> Message {
    let heading = match command {
        Action::Type(_) => t!(language, which_game_move),
        Action::Undo => t!(language, which_game_undo),
        Action::OfferDraw => t!(language, which_game_draw),
        Action::Resign(_) => t!(language, which_game_resign),
        Action::Hint => t!(language, which_game_hint),
        _ => t!(language, which_game_look),
    };
    let (mut text, mut buttons) = (vec![Some(heading)], Vec::new());
    let mut shown = Vec::from_iter(games.iter().take(MOST_GAMES));
    // A game's button stays in its place from one question to the next.
    shown.sort_by_key(|(details, _)| details.game.id);
    for (details, action) in shown {
        let seat = details.game.seat_of(user).unwrap_or(Seat::First);
        text.push(Some(which_game(language, details, seat)));
        buttons.push(button(language, details, seat, action));
    }
    text.push((games.len() > MOST_GAMES).then(|| t!(language, which_game_other)));
    Message::plain(lines(text))
        .with_rows(buttons.chunks(2).map(<[_]>::to_vec).collect())
        .with_buttons([Button::new(t!(language, button_cancel), Control::Dismiss)])
}

/// Asks which finished round a command means. The latest get a button each.
pub fn rounds(
    language: Language,
    rounds: &[RoundSummary],
    control: fn(RoundId) -> CoachControl,
) -> Message {
    let latest = &rounds[..rounds.len().min(MOST_ROUNDS)];
    let labels = choices::rounds(language, latest, "");
    let row = |(round, choice): (&RoundSummary, Choice)| {
        let label = cut_to(choice.label, LABEL_LIMIT);
        vec![Button::new(label, control(round.id())).style(Style::Blue)]
    };
    let others = (rounds.len() > MOST_ROUNDS).then(|| t!(language, which_game_other));
    Message::plain(lines([Some(t!(language, refusal_which_round)), others]))
        .with_rows(latest.iter().zip(labels).map(row).collect())
}

/// What the question turns into once it is answered.
pub fn chosen(language: Language, user: UserId, details: &GameDetails) -> Message {
    let seat = details.game.seat_of(user).unwrap_or(Seat::First);
    Message::plain(format!("✅ {}", which_game(language, details, seat)))
}

fn button(language: Language, details: &GameDetails, seat: Seat, action: &Action) -> Button {
    let game = &details.game;
    let name = t!(language, game_name, game = game.id);
    let is_open = game.rounds.is_empty() && game.seats[Seat::Second].user.is_none();
    let has_opponent = game.terms.mode != Mode::Hotseat && !is_open;
    let full = format!("{name} · {}", plain_player(language, details, seat.other()));
    let label = match has_opponent && full.chars().count() <= LONGEST_LABEL {
        true => full,
        false => name,
    };
    match action {
        // The player has yet to say whether they give up the round or the match.
        Action::Resign(_) if game.survives_loss(seat) => {
            let (game, seen, way) = (game.id, game.seen(), WayToEnd::Resign);
            Button::new(label, Control::AskToEnd { game, seen, way }).style(Style::Red)
        }
        Action::Resign(_) | Action::CancelChallenge | Action::DeclineChallenge => {
            Button::acting(label, Surface::Choice, game, action.clone()).style(Style::Red)
        }
        _ => Button::acting(label, Surface::Choice, game, action.clone()).style(Style::Blue),
    }
}
