//! The board message: a challenge, a round in play, or a finished round.
//!
//! A phone has room for the picture, the footer and the buttons. So whatever answers a tap or needs an
//! answer is in the picture or the footer, and the description above them only gives the background.

mod challenge;
mod controls;
mod in_play;
mod pad;
mod result;
mod scene;

use foxgeese_engine::{Point, Side};

pub(super) use in_play::instruction;
pub(super) use pad::{move_buttons, selection};
pub(super) use result::verdict;
pub(super) use scene::{colours, colours_favouring, scene};

use super::Message;
use super::position::text_board;
use super::words::{joined, player, side_emoji};
use crate::game::{Counting, Game, GameDetails, Mode, Round};
use crate::training::PastRound;

/// The board of the round at `index`, with the destinations of the `picked` goose if there is one.
pub fn board(details: &GameDetails, index: usize, picked: Option<Point>) -> Message {
    let game = &details.game;
    let Some(round) = game.rounds.get(index) else {
        return challenge::challenge(details);
    };
    let (card, rows) = match round.end {
        Some(end) => (
            result::card(details, index, end),
            controls::finished(game, index),
        ),
        None => (
            in_play::card(details, round, picked),
            controls::in_play(game, round, picked),
        ),
    };
    let footer = format!("{}\n{}", card.footer, game_line(game, index));
    let (card, scene) = (card.footer(footer), scene(details, round, picked));
    let message = if details.posting.pictures_refused {
        card.field("Board", text_board(&scene)).into()
    } else {
        Message::with_board(card, scene, details.wants_text_board())
    };
    message.with_rows(rows)
}

/// Which round a review or replay is of.
pub(super) fn origin(past: &PastRound) -> String {
    game_line(past.game(), past.id.index).replacen("Game", "game", 1)
}

fn game_line(game: &Game, index: usize) -> String {
    let terms = game.terms;
    let counting = game.rounds.get(index).and_then(Round::counting);
    let counts = counting.map_or(!game.over_daily_limit, |counting| {
        counting == Counting::Ranked
    });
    let mode = match terms.mode {
        _ if counting == Some(Counting::Voided) => Some("void".to_owned()),
        Mode::Versus { rated: true, .. } if counts => Some("rated".to_owned()),
        Mode::Versus { .. } => Some("unrated".to_owned()),
        Mode::Hotseat => Some("hot-seat".to_owned()),
        Mode::Solo(_) => None,
    };
    let parts = [
        Some(format!("Game {}", game.id)),
        Some(format!("{} rules", terms.rule_set)),
        Some(format!(
            "round {} of {}",
            game.round_number(index),
            terms.rounds
        )),
        mode,
    ];
    joined(parts.into_iter().flatten(), " · ")
}

pub(super) fn line_up(details: &GameDetails, round: &Round) -> String {
    let one = |side: Side| {
        format!(
            "{} {} ({side})",
            side_emoji(side),
            player(details, round.seat_of(side))
        )
    };
    format!("{} vs {}", one(Side::Fox), one(Side::Geese))
}
