//! What autocomplete suggests.

use std::cmp::Reverse;

use foxgeese_engine::{Move, Vocabulary};

use super::markup::shortened;
use super::names::occupant;
use super::namesakes::Namesakes;
use crate::basics::UserId;
use crate::game::{GameSummary, Phase, Round, RoundSummary, Seat};
use crate::language::{Language, t};

/// Parts a suggestion from its explanation. Discord sends both back if the player edits the field.
pub const REMARK: &str = " · ";

pub(super) const MOST: usize = 25;

pub struct Choice {
    pub label: String,
    pub value: String,
}

/// The moves that fit what has been typed: the one that it means, then captures and long chains.
pub fn moves(language: Language, words: &Vocabulary, round: &Round, typed: &str) -> Vec<Choice> {
    let is_noise = |c: char| !c.is_ascii_alphanumeric() || c == 'x';
    let bare = |text: &str| text.to_lowercase().replace(is_noise, "");
    let wanted = bare(typed);
    let meant = round.history.read_move_with(words, typed, round.chain).ok();
    let mut moves = round.open_moves();
    moves.retain(|&open| meant == Some(open) || bare(&open.to_string()).contains(&wanted));
    let rank = |open: Move| (meant != Some(open), Reverse(open.captures().len()));
    moves.sort_by_cached_key(|&open| (rank(open), open.to_string()));
    let choice = |open: Move| Choice {
        label: match open.captures().len() {
            0 => open.to_string(),
            geese => format!("{open}{REMARK}{}", t!(language, suggestion_takes, geese)),
        },
        value: open.to_string(),
    };
    moves.into_iter().take(MOST).map(choice).collect()
}

/// The games whose number or players fit what has been typed.
pub fn games(language: Language, games: &[GameSummary], typed: &str) -> Vec<Choice> {
    let games = games.iter().map(|game| (game, game.id.to_string()));
    fitting(language, games.collect(), typed)
}

/// The same for finished rounds. Round 2 of game 7 is `7.2`.
pub fn rounds(language: Language, rounds: &[RoundSummary], typed: &str) -> Vec<Choice> {
    let rounds = rounds
        .iter()
        .map(|RoundSummary { game, index }| match game.terms.rounds {
            1 => (game, game.id.to_string()),
            _ => (game, format!("{}.{}", game.id, index + 1)),
        });
    fitting(language, rounds.collect(), typed)
}

fn fitting(language: Language, games: Vec<(&GameSummary, String)>, typed: &str) -> Vec<Choice> {
    let everyone = games.iter().flat_map(|(game, _)| players(language, game));
    let (namesakes, wanted) = (Namesakes::new(language, everyone), typed.to_lowercase());
    (games.into_iter())
        .map(|(game, value)| choice(language, game, &namesakes, value))
        .filter(|choice| choice.label.to_lowercase().contains(&wanted))
        .take(MOST)
        .collect()
}

fn players(language: Language, game: &GameSummary) -> [(Option<UserId>, String); 2] {
    Seat::BOTH.map(|seat| match game.names[seat].as_deref() {
        None if game.phase == Phase::Challenge => (None, t!(language, suggestion_anyone)),
        known => (
            game.users[seat],
            occupant(language, game.terms.mode, seat, known),
        ),
    })
}

fn choice(language: Language, game: &GameSummary, namesakes: &Namesakes, value: String) -> Choice {
    let [first, second] = players(language, game).map(|(id, name)| namesakes.plain_name(id, &name));
    let players = t!(language, suggestion_players, first, second);
    let state = match game.phase {
        _ if game.is_pairing => t!(language, suggestion_pairing),
        Phase::Challenge => t!(language, suggestion_challenge),
        _ => t!(language, rule_set_name, rule_set = game.terms.rule_set),
    };
    let label = shortened([&value[..], &players, &state].join(REMARK));
    Choice { label, value }
}
