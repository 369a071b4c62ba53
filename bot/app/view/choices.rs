//! What autocomplete suggests.

use std::cmp::Reverse;
use std::sync::Arc;

use foxgeese_engine::{Move, Vocabulary, fold};

use super::markup::{joined, shortened};
use super::names::occupant;
use super::namesakes::Namesakes;
use crate::basics::{GameId, UserId};
use crate::game::{Caller, Game, Phase, Round, Seat};
use crate::language::{Language, t, vocabulary};
use crate::lists::{GameSummary, RoundSummary};
use crate::posting::GameDetails;

/// This separates a suggestion from its explanation. Discord sends both back if the player edits the field.
pub const REMARK: &str = " · ";

pub(super) const MOST: usize = 25;

pub struct Choice {
    pub label: String,
    pub value: String,
}

/// The moves that fit what has been typed: the one that it means, then captures and long chains.
/// Among several games, each move names those in which it could be played.
pub fn moves(caller: &Caller, games: &[GameDetails], typed: &str) -> Vec<Choice> {
    let language = caller.language;
    let turns = Vec::from_iter(games.iter().filter_map(|it| Turn::of(caller, &it.game)));
    let meant: Vec<Move> = turns.iter().filter_map(|turn| turn.read(typed)).collect();
    let mut moves: Vec<Move> = turns
        .iter()
        .flat_map(|turn| turn.moves_matching(typed))
        .collect();
    moves.extend(&meant);
    let rank = |open: Move| (!meant.contains(&open), Reverse(open.captures().len()));
    moves.sort_by_cached_key(|&open| (rank(open), open.to_string()));
    moves.dedup();
    let choice = |open: Move| {
        let (value, geese) = (open.to_string(), open.captures().len());
        let takes = (geese > 0).then(|| t!(language, suggestion_takes, geese));
        let able = turns.iter().filter(|turn| turn.read(&value).is_some());
        let mut ids: Vec<GameId> = able.map(|turn| turn.game).collect();
        ids.sort();
        let names = ids.into_iter().map(|game| t!(language, game_name, game));
        let names = (games.len() > 1).then(|| joined(names, ", "));
        let parts = [Some(value.clone()), takes, names];
        let label = shortened(joined(parts.into_iter().flatten(), REMARK));
        Choice { label, value }
    };
    moves.into_iter().take(MOST).map(choice).collect()
}

/// A round in which the caller is to move.
struct Turn<'a> {
    game: GameId,
    round: &'a Round,
    words: Arc<Vocabulary>,
}

impl<'a> Turn<'a> {
    fn of(caller: &Caller, game: &'a Game) -> Option<Self> {
        Some(Self {
            game: game.id,
            round: game.on_turn(game.seat_of(caller.user)?).ok()?,
            words: vocabulary(game.terms.language, caller.language),
        })
    }

    fn read(&self, text: &str) -> Option<Move> {
        let (history, chain) = (&self.round.history, self.round.chain);
        history.read_move_with(&self.words, text, chain).ok()
    }

    /// The moves whose notation holds what has been typed so far.
    fn moves_matching(&self, typed: &str) -> Vec<Move> {
        let wanted = self.words.spelling(typed);
        let mut moves = self.round.open_moves();
        moves.retain(|open| self.words.spelling(&open.to_string()).contains(&wanted));
        moves
    }
}

/// The games whose number or players fit what has been typed.
pub fn games(language: Language, games: &[GameSummary], typed: &str) -> Vec<Choice> {
    let games = games.iter().map(|game| (game, game.id.to_string()));
    games_matching(language, games.collect(), typed)
}

/// The finished rounds whose number or players fit what has been typed. Round 2 of game 7 is `7.2`.
pub fn rounds(language: Language, rounds: &[RoundSummary], typed: &str) -> Vec<Choice> {
    let rounds = rounds
        .iter()
        .map(|RoundSummary { game, index }| match game.terms.rounds {
            1 => (game, game.id.to_string()),
            _ => (game, format!("{}.{}", game.id, index + 1)),
        });
    games_matching(language, rounds.collect(), typed)
}

fn games_matching(
    language: Language,
    games: Vec<(&GameSummary, String)>,
    typed: &str,
) -> Vec<Choice> {
    let everyone = games.iter().flat_map(|(game, _)| players(language, game));
    let (namesakes, wanted) = (Namesakes::new(language, everyone), fold(typed));
    (games.into_iter())
        .map(|(game, value)| choice(language, game, &namesakes, value))
        .filter(|choice| fold(&choice.label).contains(&wanted))
        .take(MOST)
        .collect()
}

fn players(language: Language, game: &GameSummary) -> [(Option<UserId>, String); 2] {
    Seat::BOTH.map(|seat| match game.names[seat].as_deref() {
        None if game.phase.is_waiting() => (None, t!(language, suggestion_anyone)),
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
        _ if game.terms.is_pairing() => t!(language, suggestion_pairing),
        Phase::Challenge => t!(language, suggestion_challenge),
        _ => t!(language, rule_set_name, rule_set = game.terms.rules),
    };
    let label = shortened([&value[..], &players, &state].join(REMARK));
    Choice { label, value }
}
