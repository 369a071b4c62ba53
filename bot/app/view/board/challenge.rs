//! A challenge, while it stands and after it has come to nothing.

use crate::game::{Action, Closure, GameDetails, Phase, RATED_ROUNDS_A_DAY, Seat, SideChoice};
use crate::view::words::{lines, player, relative, rule_set_blurb, span};
use crate::view::{Button, Card, Control, Message, Style, Surface};

pub const NO_DEADLINES: &str =
    "The bot is not a member here, so there is no deadline and nobody is reminded.";

pub fn challenge(details: &GameDetails) -> Message {
    let game = &details.game;
    let footer = format!("Game {}", game.id);
    if let Phase::Over(closure) = game.phase {
        return Card::new("Challenge closed", closed(details, closure))
            .footer(footer)
            .accent(Card::QUIET)
            .into();
    }
    let host = player(details, Seat::First);
    let is_open = game.seats[Seat::Second].user.is_none();
    let (title, headline) = if is_open {
        (
            "Open challenge",
            format!("{host} is looking for a game of Fox and Geese. Anyone may accept."),
        )
    } else {
        (
            "Challenge",
            format!(
                "{host} challenges {} to Fox and Geese.",
                player(details, Seat::Second)
            ),
        )
    };
    let pitch =
        "One fox tries to jump geese; the flock tries to trap it. It takes a minute to learn.";
    let card = Card::new(
        format!("🦊 {title}"),
        format!("{headline}\n{pitch}\n\n{}", terms(details)),
    );
    let button = |label: &str, action: Action| Button::acting(label, Surface::Board, game, action);
    let buttons = [
        Some(button("Accept", Action::AcceptChallenge).style(Style::Green)),
        (!is_open).then(|| button("Decline", Action::DeclineChallenge)),
        Some(button("Cancel", Action::CancelChallenge)),
        Some(Button::new(
            "How to play",
            Control::Rules(game.terms.rule_set),
        )),
    ];
    Message::from(card.footer(footer)).with_buttons(buttons.into_iter().flatten())
}

fn terms(details: &GameDetails) -> String {
    let (game, terms) = (&details.game, details.game.terms);
    let sides = match terms.side {
        SideChoice::Random => "drawn at random".to_owned(),
        side => format!("{} plays the {side}", player(details, Seat::First)),
    };
    let pace = |pace: crate::game::Pace| match game.bot_present {
        true => format!("Pace: {pace}, {} a move", span(pace.time_to_move())),
        false => NO_DEADLINES.to_owned(),
    };
    lines([
        Some(format!(
            "Rules: {} ({})",
            terms.rule_set,
            rule_set_blurb(terms.rule_set)
        )),
        Some(format!("Sides: {sides}")),
        Some(match terms.rounds {
            1 => "Length: one round".to_owned(),
            rounds => format!("Length: {rounds} rounds, swapping sides after each"),
        }),
        Some(format!(
            "Rated: {}",
            match terms.mode.is_rated() {
                true if game.over_daily_limit => format!(
                    "not today, since you two have had your {RATED_ROUNDS_A_DAY} rated rounds"
                ),
                true => "yes".to_owned(),
                false => "no".to_owned(),
            }
        )),
        terms.mode.pace().map(pace),
        game.deadline
            .map(|deadline| format!("Expires {}", relative(deadline.at))),
    ])
}

fn closed(details: &GameDetails, closure: Closure) -> String {
    let host = player(details, Seat::First);
    match closure {
        Closure::Declined => format!(
            "{} declined the challenge from {host}.",
            player(details, Seat::Second)
        ),
        Closure::Withdrawn => format!("{host} cancelled the challenge."),
        Closure::EndedByAdmin => format!("A server admin closed the challenge from {host}."),
        _ => format!("The challenge from {host} has expired."),
    }
}
