//! Quick games: the challenge while it waits, and the alerts about it.

use super::lobby::{LobbyControl, quick_button};
use super::markup::{joined, lines, relative, url, user_mention};
use super::names::player;
use super::shared::{how_to_play, time_to_move};
use super::{Button, Card, Message, Style, Surface};
use crate::basics::Scope;
use crate::game::{Action, Pace, Seat};
use crate::language::{Language, t};
use crate::posting::{Alert, GameDetails};

/// The challenge, while it waits for an opponent or for a player's `Ready`.
pub fn waiting(language: Language, details: &GameDetails) -> Message {
    let (game, name) = (&details.game, |seat| player(language, details, seat));
    let time = game.deadline.map(|deadline| relative(deadline.at));
    let (headline, accept) = match game.seat_to_get_ready() {
        Some(seat) => (
            t!(
                language,
                quick_get_ready,
                player = name(seat),
                opponent = name(seat.other())
            ),
            t!(language, button_ready),
        ),
        None => (
            t!(language, quick_waiting, host = name(Seat::First)),
            t!(language, button_accept),
        ),
    };
    let (_, minutes, seconds) = time_to_move(Pace::Rapid, game.terms.rules);
    let body = lines([
        Some(headline),
        Some(t!(language, quick_terms, minutes, seconds)),
        time.map(|time| t!(language, challenge_expires, time)),
    ]);
    let title = format!("⚡ {}", t!(language, button_quick_game));
    let card = Card::new(title, body).footer(t!(language, game_name, game = game.id));
    let button = |label, action| Button::acting(label, Surface::Board, game, action);
    Message::from(card)
        .with_buttons([
            button(accept, Action::AcceptChallenge).style(Style::Green),
            button(t!(language, button_cancel), Action::CancelChallenge),
            how_to_play(language, game.terms.rules),
        ])
        .with_buttons([
            Button::new(t!(language, button_play_computer), LobbyControl::Play),
            Button::new(t!(language, button_start_alerts), LobbyControl::StartAlerts).emoji("🔔"),
        ])
}

/// The last line names the game, so that the alert can be found in the channel's history.
pub fn alert(language: Language, details: &GameDetails, alert: &Alert) -> Message {
    let (pings, join) = match alert {
        Alert::InChannel(members) => (members.clone(), quick_button(language)),
        Alert::Direct(_) => (
            Vec::new(),
            Button::link(t!(language, button_go_to_game), url(details.link())),
        ),
    };
    let mentions = joined(pings.iter().copied().map(user_mention), " ");
    let news = t!(
        language,
        quick_waiting,
        host = player(language, details, Seat::First)
    );
    let game = t!(language, game_name, game = details.game.id);
    let reason = format!("-# {game} · {}", t!(language, quick_alert_reason));
    let text = lines([
        (!pings.is_empty()).then_some(mentions),
        Some(news),
        Some(reason),
    ]);
    Message {
        pings,
        ..Message::plain(text)
    }
    .with_buttons([join, stop_button(language, details.game.scope)])
}

pub fn alerts_started(language: Language, server: Scope) -> Message {
    Message::plain(t!(language, quick_alerts_started)).with_buttons([stop_button(language, server)])
}

pub fn alerts_stopped(language: Language) -> Message {
    Message::plain(t!(language, quick_alerts_stopped))
}

fn stop_button(language: Language, server: Scope) -> Button {
    Button::new(
        t!(language, button_stop_alerts),
        LobbyControl::StopAlerts(server),
    )
    .emoji("🔕")
}
