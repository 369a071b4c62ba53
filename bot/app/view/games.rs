//! The list of a player's open games, and of rematch offers that wait.

use super::markup::{joined, relative};
use super::names::seat_name;
use super::namesakes::Namesakes;
use super::shared::game_link;
use super::{Card, Message};
use crate::basics::UserId;
use crate::game::{Mode, Phase, Seat};
use crate::language::{Language, t};
use crate::posting::GameDetails;

/// These limits keep under Discord's 6,000 characters for all embeds, and 4,096 for one.
const ROOM: usize = 5800;
const LINES_A_CARD: usize = 17;

pub fn games(language: Language, games: &[GameDetails], user: UserId) -> Message {
    if games.is_empty() {
        return Message::plain(t!(language, games_none));
    }
    let opponents = games.iter().map(|game| opponent(language, game, user));
    let namesakes = Namesakes::new(language, opponents);
    let line = |details| (details, line(language, details, user, &namesakes));
    let mut lines: Vec<(&GameDetails, String)> = games.iter().map(line).collect();
    let length = |(_, line): &(_, String)| line.encode_utf16().count() + 1;
    let is_invitation = |(details, _): &(&GameDetails, _)| match details.game.phase {
        Phase::Challenge => details.game.awaits_user(user),
        Phase::AwaitingReady | Phase::Playing => false,
        Phase::Over(_) => true,
    };
    // A player's own games always fit. Only challenges to them and rematch offers can overflow.
    while lines.iter().map(length).sum::<usize>() > ROOM {
        let last_invitation = lines.iter().rposition(is_invitation);
        lines.remove(last_invitation.unwrap_or(lines.len() - 1));
    }
    let mut message = Message::default();
    for chunk in lines.chunks(LINES_A_CARD) {
        let body = joined(chunk.iter().map(|(_, line)| line), "\n");
        message.cards.push(Card::new("", body));
    }
    if let Some(first) = message.cards.first_mut() {
        first.title = t!(language, games_title);
    }
    if let Some(last) = message.cards.last_mut() {
        last.footer = match games.len() - lines.len() {
            0 => t!(language, games_footer),
            more => t!(language, games_left_out, more),
        };
    }
    message
}

/// The line of a game that is shown on its own.
pub(super) fn only_line(language: Language, details: &GameDetails, user: UserId) -> String {
    let namesakes = Namesakes::new(language, [opponent(language, details, user)]);
    line(language, details, user, &namesakes)
}

fn opponent(language: Language, details: &GameDetails, user: UserId) -> (Option<UserId>, String) {
    let seat = details.game.seat_of(user).map_or(Seat::Second, Seat::other);
    let name = seat_name(language, details, seat);
    (details.game.seats[seat].user, name)
}

fn line(language: Language, details: &GameDetails, user: UserId, namesakes: &Namesakes) -> String {
    let (game, link) = (&details.game, game_link(language, details));
    let (seat, awaited) = (
        game.seat_of(user).unwrap_or(Seat::First),
        game.awaits_user(user),
    );
    let mut state = match (game.phase, awaited) {
        (Phase::AwaitingReady, true) => t!(language, games_get_ready),
        (Phase::AwaitingReady, false) => t!(language, games_not_ready),
        (Phase::Challenge, true) if game.terms.quick => t!(language, games_get_ready),
        (Phase::Challenge, true) => t!(language, games_answer_challenge),
        (Phase::Challenge, false) => t!(language, games_not_accepted),
        (Phase::Over(_), true) => t!(language, games_answer_rematch),
        (Phase::Over(_), false) => t!(language, games_rematch_offered),
        (_, true) if game.seat_to_move() == Some(seat) => t!(language, games_your_turn),
        (_, true) => t!(language, games_answer_offer),
        (_, false) => t!(language, games_their_turn),
    };
    if let Some(time) = game.time_runs_out().map(relative) {
        state = t!(language, games_due, state, time);
    }
    let (id, name) = opponent(language, details, user);
    let (opponent, is_open) = (
        namesakes.name(id, &name),
        game.seats[Seat::Second].user.is_none(),
    );
    let line = match game.terms.mode {
        _ if game.terms.is_pairing() => t!(language, games_pairing, link, opponent, state),
        Mode::Hotseat => t!(language, games_hotseat, link, state),
        Mode::Versus { .. } if is_open => t!(language, games_open, link, state),
        Mode::Versus { .. } | Mode::Solo(_) => t!(language, games_versus, link, opponent, state),
    };
    format!("{} {line}", if awaited { "🟢" } else { "⚪" })
}
