//! The list of a player's open games, and of rematch offers that wait.

use super::namesakes::Namesakes;
use super::words::{count, joined, relative, sitter, url};
use super::{Card, Message};
use crate::basics::UserId;
use crate::game::{GameDetails, Mode, Phase, Seat};

/// Under Discord's 6,000 characters for all embeds, and 4,096 for one.
const ROOM: usize = 5800;
const LINES_A_CARD: usize = 17;

pub fn games(games: &[GameDetails], user: UserId) -> Message {
    if games.is_empty() {
        return Message::plain(
            "You have no open games here. Start one with `/foxgeese play` or `/foxgeese challenge`.",
        );
    }
    let namesakes = games
        .iter()
        .map(|details| opponent(details, user))
        .collect();
    let mut lines: Vec<(&GameDetails, String)> = games
        .iter()
        .map(|details| (details, line(details, user, &namesakes)))
        .collect();
    // A player's own games always fit. Only challenges to them and rematch offers can overflow.
    while lines
        .iter()
        .map(|(_, line)| line.encode_utf16().count() + 1)
        .sum::<usize>()
        > ROOM
    {
        let is_invitation = |details: &GameDetails| match details.game.phase {
            Phase::Challenge => details.game.awaits_user(user),
            Phase::Playing => false,
            Phase::Over(_) => true,
        };
        lines.remove(
            lines
                .iter()
                .rposition(|(details, _)| is_invitation(details))
                .unwrap_or(lines.len() - 1),
        );
    }
    let left_out = games.len() - lines.len();
    let mut cards: Vec<Card> = lines
        .chunks(LINES_A_CARD)
        .map(|chunk| Card::new("", joined(chunk.iter().map(|(_, line)| line), "\n")))
        .collect();
    if let Some(first) = cards.first_mut() {
        first.title = "Your open games".to_owned();
    }
    if let Some(last) = cards.last_mut() {
        last.footer = match left_out {
            0 => "/foxgeese resume brings a board to this channel.".to_owned(),
            more => format!(
                "And {}.",
                count(more, "more challenge or offer", "more challenges or offers")
            ),
        };
    }
    Message {
        cards,
        ..Message::default()
    }
}

fn opponent(details: &GameDetails, user: UserId) -> (Option<UserId>, String) {
    let seat = details.game.seat_of(user).map_or(Seat::Second, Seat::other);
    (details.game.seats[seat].user, sitter(details, seat))
}

fn line(details: &GameDetails, user: UserId, namesakes: &Namesakes) -> String {
    let game = &details.game;
    let seat = game.seat_of(user).unwrap_or(Seat::First);
    let against = match game.terms.mode {
        Mode::Hotseat => "hot-seat".to_owned(),
        Mode::Versus { .. } if game.seats[Seat::Second].user.is_none() => {
            "open challenge".to_owned()
        }
        Mode::Versus { .. } | Mode::Solo(_) => {
            let (id, name) = opponent(details, user);
            format!("vs {}", namesakes.name(id, &name))
        }
    };
    let (mark, state) = match (game.phase, game.awaits_user(user)) {
        (Phase::Challenge, true) => ("🟢", "accept or decline"),
        (Phase::Challenge, false) => ("⚪", "not accepted yet"),
        (Phase::Over(_), true) => ("🟢", "answer a rematch offer"),
        (Phase::Over(_), false) => ("⚪", "rematch offered"),
        (_, true) if game.seat_to_move() == Some(seat) => ("🟢", "your turn"),
        (_, true) => ("🟢", "answer an offer"),
        (_, false) => ("⚪", "their turn"),
    };
    let due = game
        .deadline
        .map(|deadline| format!(", due {}", relative(deadline.at)))
        .unwrap_or_default();
    format!(
        "{mark} [Game {}]({}) {against}: {state}{due}",
        game.id,
        url(details.link())
    )
}
