//! What autocomplete suggests.

use std::cmp::Reverse;

use foxgeese_engine::Move;

use super::namesakes::Namesakes;
use super::words::{self, occupant};
use crate::basics::UserId;
use crate::game::{GameSummary, Phase, Round, RoundSummary, Seat};

/// Parts a suggestion from its explanation. Discord sends both back if the player edits the field.
pub const REMARK: &str = " · ";

const MOST: usize = 25;
const LONGEST_LABEL: usize = 100;

pub struct Choice {
    pub label: String,
    pub value: String,
}

/// The moves that fit what has been typed: the one that it means, then captures and long chains.
pub fn moves(round: &Round, typed: &str) -> Vec<Choice> {
    let bare = |text: &str| -> String {
        text.to_lowercase()
            .chars()
            .filter(|&c| c.is_ascii_alphanumeric() && c != 'x')
            .collect()
    };
    let (wanted, meant) = (
        bare(typed),
        round.history.read_move(typed, round.chain).ok(),
    );
    let mut moves = round.open_moves();
    moves.retain(|&open| meant == Some(open) || bare(&open.to_string()).contains(&wanted));
    moves.sort_by_cached_key(|&open| {
        (
            meant != Some(open),
            Reverse(open.captures().len()),
            open.to_string(),
        )
    });
    let choice = |open: Move| Choice {
        label: match open.captures().len() {
            0 => open.to_string(),
            taken => format!("{open}{REMARK}takes {}", words::geese(taken)),
        },
        value: open.to_string(),
    };
    moves.into_iter().take(MOST).map(choice).collect()
}

/// The games whose number or players fit what has been typed.
pub fn games(games: &[GameSummary], typed: &str) -> Vec<Choice> {
    let namesakes = games.iter().flat_map(players).collect();
    fitting(
        games
            .iter()
            .map(|summary| game(summary, &namesakes, summary.id.to_string())),
        typed,
    )
}

/// The same for finished rounds. Round 2 of game 7 is `7.2`.
pub fn rounds(rounds: &[RoundSummary], typed: &str) -> Vec<Choice> {
    let namesakes = rounds
        .iter()
        .flat_map(|round| players(&round.game))
        .collect();
    let round = |RoundSummary {
                     game: summary,
                     index,
                 }: &RoundSummary| match summary.terms.rounds {
        1 => game(summary, &namesakes, summary.id.to_string()),
        _ => game(summary, &namesakes, format!("{}.{}", summary.id, index + 1)),
    };
    fitting(rounds.iter().map(round), typed)
}

fn fitting(choices: impl Iterator<Item = Choice>, typed: &str) -> Vec<Choice> {
    let wanted = typed.to_lowercase();
    choices
        .filter(|choice| choice.label.to_lowercase().contains(&wanted))
        .take(MOST)
        .collect()
}

fn players(game: &GameSummary) -> [(Option<UserId>, String); 2] {
    Seat::BOTH.map(|seat| match &game.names[seat] {
        None if game.phase == Phase::Challenge => (None, "anyone".to_owned()),
        known => (
            game.users[seat],
            occupant(game.terms.mode, seat, known.as_deref()),
        ),
    })
}

fn game(game: &GameSummary, namesakes: &Namesakes, value: String) -> Choice {
    let [first, second] = players(game).map(|(user, name)| namesakes.plain_name(user, &name));
    let state = if game.phase == Phase::Challenge {
        "challenge".to_owned()
    } else {
        game.terms.rule_set.to_string()
    };
    let full = format!("{value}{REMARK}{first} vs {second}{REMARK}{state}");
    let mut room = LONGEST_LABEL;
    let label = full
        .chars()
        .take_while(|c| {
            room.checked_sub(c.len_utf16())
                .map(|left| room = left)
                .is_some()
        })
        .collect();
    Choice { label, value }
}
