//! A page of a player's finished rounds.

use super::coach::CoachControl;
use super::markup::{date, joined, shortened};
use super::names::{name, occupant};
use super::namesakes::Namesakes;
use super::paging::{page_buttons, page_number};
use super::{Card, Control, Message, Row};
use crate::basics::UserId;
use crate::game::{Mode, RoundId, Seat};
use crate::language::{Language, t};
use crate::lists::{GameSummary, Paged, PastResult};
use crate::records::Score;

/// `current_name` is how Discord names the player now, if it said.
pub fn history(
    language: Language,
    page: &Paged<PastResult>,
    player: UserId,
    current_name: Option<&str>,
) -> Message {
    let games = || page.lines.iter().map(|result| &result.round.game);
    let stored = games().find_map(|game| game.names[seat_of(game, player)].as_deref());
    let own = name(language, current_name.or(stored).unwrap_or_default());
    if page.lines.is_empty() {
        return Message::plain(t!(language, history_none, player = own));
    }
    let namesakes = Namesakes::new(
        language,
        games().map(|game| opponent(language, game, player)),
    );
    let line = |result: &PastResult| {
        let (id, opponent) = opponent(language, &result.round.game, player);
        let pairing = pairing(language, result, &namesakes.name(id, &opponent));
        let (mark, outcome) = (mark(result), outcome(language, result));
        format!("{mark} {outcome} · {}\n{pairing}", date(result.at))
    };
    let body = format!("{own}\n{}", joined(page.lines.iter().map(line), "\n"));
    let card = Card::new(t!(language, history_title), body);
    let mut message = Message::from(card.footer(page_number(language, page.paging)));

    let label = |result: &PastResult| {
        let (id, opponent) = opponent(language, &result.round.game, player);
        let pairing = pairing(language, result, &namesakes.plain_name(id, &opponent));
        shortened(format!("{pairing} · {}", outcome(language, result)))
    };
    let reviewable = || page.lines.iter().filter(|result| result.has_moves);
    let menu = |prompt, open: fn(RoundId) -> CoachControl| Row::Select {
        prompt: Some(prompt),
        options: (reviewable())
            .map(|result| (label(result), open(result.round.id()).into()))
            .collect(),
        chosen: None,
    };
    if reviewable().next().is_some() {
        message.rows = vec![
            menu(t!(language, history_review), CoachControl::Review),
            menu(t!(language, history_replay), CoachControl::Replay),
        ];
    }
    let turn_to = |page| Control::History { player, page };
    message.with_buttons(page_buttons(language, page.paging, turn_to))
}

fn seat_of(game: &GameSummary, player: UserId) -> Seat {
    match game.users[Seat::Second] == Some(player) {
        true => Seat::Second,
        false => Seat::First,
    }
}

fn opponent(language: Language, game: &GameSummary, player: UserId) -> (Option<UserId>, String) {
    let seat = seat_of(game, player).other();
    let known = game.names[seat].as_deref();
    (
        game.users[seat],
        occupant(language, game.terms.mode, seat, known),
    )
}

fn pairing(language: Language, result: &PastResult, opponent: &str) -> String {
    let GameSummary { id, terms, .. } = result.round.game;
    let round = match terms.rounds {
        1 => t!(language, game_name, game = id),
        _ => t!(language, history_round, game = id, round = result.number),
    };
    match terms.mode {
        Mode::Hotseat => round,
        Mode::Versus { .. } | Mode::Solo(_) => t!(language, history_against, round, opponent),
    }
}

fn outcome(language: Language, result: &PastResult) -> String {
    let (score, side) = (result.score, result.side);
    let terms = result.round.game.terms;
    let outcome = match terms.mode {
        Mode::Hotseat => t!(language, history_hotseat, score),
        Mode::Versus { .. } | Mode::Solo(_) => t!(language, history_result, score, side),
    };
    let sprint =
        (terms.rules.is_sprint()).then(|| t!(language, rule_set_name, rule_set = terms.rules));
    let help = match terms.position {
        Some(_) => Some(t!(language, board_set_position)),
        None => result.assisted.then(|| t!(language, history_assisted)),
    };
    joined([outcome].into_iter().chain(sprint).chain(help), " · ")
}

fn mark(result: &PastResult) -> &'static str {
    let terms = result.round.game.terms;
    match result.score {
        _ if terms.mode == Mode::Hotseat => "⚪",
        _ if terms.position.is_some() || result.assisted => "🔸",
        Score::Win => "🟢",
        Score::Loss => "🔴",
        Score::Draw => "⚪",
    }
}
