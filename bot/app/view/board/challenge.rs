//! The message of a challenge that is open, or that closed without a game.

use foxgeese_engine::History;

use super::scene::with_diagram;
use crate::game::{Action, Closure, Pace, Phase, RATED_ROUNDS_A_DAY, Seat};
use crate::language::{Language, t};
use crate::posting::GameDetails;
use crate::render::Scene;
use crate::view::markup::{lines, relative};
use crate::view::names::player;
use crate::view::shared::{how_to_play, rules_summary, time_to_move};
use crate::view::{Button, Card, Message, Style, Surface};

pub fn challenge(language: Language, details: &GameDetails) -> Message {
    let game = &details.game;
    let footer = t!(language, game_name, game = game.id);
    let [host, guest] = Seat::BOTH.map(|seat| player(language, details, seat));
    if let Phase::Over(closure) = game.phase {
        let body = match closure {
            Closure::Declined => t!(language, challenge_declined, guest, host),
            Closure::Withdrawn => t!(language, challenge_cancelled, host),
            Closure::EndedByAdmin => t!(language, challenge_closed_by_admin, host),
            _ => t!(language, challenge_expired, host),
        };
        let card = Card::new(t!(language, challenge_closed_title), body);
        return card.footer(footer).accent(Card::QUIET).into();
    }
    let open = game.seats[Seat::Second].user.is_none();
    let headline = match open {
        true => t!(language, challenge_to_anyone, host),
        false => t!(language, challenge_to_guest, host, guest),
    };
    let pitch = t!(language, challenge_pitch);
    let body = format!("{headline}\n{pitch}\n\n{}", terms(language, details, &host));
    let card = Card::new(t!(language, challenge_title, open), body).footer(footer);
    let button = |label, action| Button::acting(label, Surface::Board, game, action);
    let buttons = [
        Some(button(t!(language, button_accept), Action::AcceptChallenge).style(Style::Green)),
        (!open).then(|| button(t!(language, button_decline), Action::DeclineChallenge)),
        Some(button(t!(language, button_cancel), Action::CancelChallenge)),
        Some(how_to_play(language, game.terms.rules)),
    ];
    with_position(language, details, card).with_buttons(buttons.into_iter().flatten())
}

/// Adds a set starting position, so that a player sees it before they accept.
fn with_position(language: Language, details: &GameDetails, mut card: Card) -> Message {
    let terms = details.game.terms;
    let Some(position) = terms.position else {
        return card.into();
    };
    let note = t!(language, challenge_position, side = position.turn());
    card.footer = format!("{note}\n{}", card.footer);
    let scene = Scene::after(terms.rules, &History::new(position), 0);
    with_diagram(language, details, card, scene)
}

fn terms(language: Language, details: &GameDetails, host: &str) -> String {
    let (game, terms) = (&details.game, details.game.terms);
    let (rule_set, rated) = (terms.rules, terms.mode.is_rated());
    let summary = rules_summary(language, rule_set);
    let pace = |pace: Pace| match (game.bot_present, time_to_move(pace, terms.rules)) {
        (true, (days, minutes, seconds)) => {
            t!(language, challenge_pace, pace, days, minutes, seconds)
        }
        (false, _) => t!(language, board_no_deadlines),
    };
    let time = game.deadline.map(|deadline| relative(deadline.at));
    lines([
        Some(t!(language, challenge_rules, rule_set, summary)),
        Some(t!(language, challenge_sides, host, side = terms.side)),
        Some(t!(language, challenge_length, rounds = terms.rounds)),
        Some(match rated && game.over_daily_limit {
            true => t!(language, challenge_over_limit, limit = RATED_ROUNDS_A_DAY),
            false => t!(language, challenge_rated, rated),
        }),
        terms.mode.pace().map(pace),
        time.map(|time| t!(language, challenge_expires, time)),
    ])
}
