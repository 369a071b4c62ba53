//! A tournament's table: its name, and the ways to it.

use super::markup::{cut_to, joined, shortened, url, user_mention};
use super::names::{plain_player, plain_text, player};
use super::{Button, Message};
use crate::basics::TournamentId;
use crate::game::{Closure, Phase, Seat};
use crate::language::{Language, t};
use crate::posting::GameDetails;

/// This leaves room for the rest of a table's name, in any language.
const LONGEST_TOURNAMENT_NAME: usize = 60;
const LONGEST_LABEL: usize = 80;

pub fn name(language: Language, details: &GameDetails, id: TournamentId, table: u32) -> String {
    let name = plain_text(details.tournament_name.as_deref().unwrap_or_default());
    let name = cut_to(name, LONGEST_TOURNAMENT_NAME);
    shortened(t!(language, table_name, table, name, id))
}

/// Has a match's latest board call its players to the table, or at its end link to their next boards.
pub fn with_directions(language: Language, details: &GameDetails, mut board: Message) -> Message {
    let (game, is_call) = (&details.game, details.needs_ready_ping());
    // The mentions stay until the first move, and only their first posting pings.
    if is_call || game.is_newly_paired() {
        let users = game.seats.0.iter().filter_map(|seat| seat.user);
        board.text = joined(users.clone().map(user_mention), " ");
        board.pings = users.filter(|_| is_call).collect();
    }
    // An edit that links to the opponent's next match must not take the paused player's mention away.
    let absent = game.arena_score().and_then(|score| score.absent);
    if game.phase == Phase::Over(Closure::NeverStarted)
        && let Some(seat) = absent.filter(|&seat| details.may_rejoin[seat])
    {
        board.text = game.seats[seat].user.map(user_mention).unwrap_or_default();
    }
    board.with_buttons(next_matches(language, details))
}

/// A link for each player of a finished match whose next board is up.
pub fn next_matches(language: Language, details: &GameDetails) -> Vec<Button> {
    let button = |seat| {
        let link = details.next_boards[seat].filter(|it| it.message.is_some())?;
        let player = plain_player(language, details, seat);
        let label = cut_to(t!(language, button_next_match, player), LONGEST_LABEL);
        Some(Button::link(label, url(link)))
    };
    Seat::BOTH.into_iter().filter_map(button).collect()
}

pub fn way_to_board(language: Language, details: &GameDetails, seat: Seat) -> Message {
    let opponent = player(language, details, seat.other());
    let link = Button::link(t!(language, button_go_to_board), url(details.link()));
    Message::plain(t!(language, table_board_is_up, opponent)).with_buttons([link])
}
