//! The board message: a challenge, a round in play, or a finished round.

mod challenge;
mod controls;
mod in_play;
mod pad;
mod result;
mod scene;

use foxgeese_engine::{Point, Side};

pub(super) use result::verdict;

use super::position::{alt_text, text_board};
use super::words::{joined, player, side_emoji};
use super::{Art, Message};
use crate::game::{Game, Mode, Round, Table};

/// The board of the round at `index`, with the destinations of the `picked` goose if there is one.
pub fn board(table: &Table, index: usize, picked: Option<Point>) -> Message {
    let game = &table.game;
    let Some(round) = game.rounds.get(index) else {
        return challenge::challenge(table);
    };
    let (mut card, rows) = match round.end {
        Some(end) => (
            result::card(table, index, end),
            controls::finished(game, index),
        ),
        None => (
            in_play::card(table, round, picked),
            controls::in_play(game, round, picked),
        ),
    };
    let scene = scene::scene(table, round, picked);
    let wants_text = table
        .profiles
        .0
        .iter()
        .flatten()
        .any(|profile| profile.settings.text_board);
    if wants_text || table.posting.pictures_refused {
        card = card.field("Board", text_board(&scene));
    }
    let message = Message::from(card.footer(footer(game, index))).with_rows(rows);
    if table.posting.pictures_refused {
        return message;
    }
    let alt_text = alt_text(&scene);
    message.with_picture(Art::Board(scene), alt_text)
}

fn footer(game: &Game, index: usize) -> String {
    let terms = game.terms;
    let mode = match terms.mode {
        Mode::Versus { rated: true, .. } => Some("rated".to_owned()),
        Mode::Versus { rated: false, .. } => Some("unrated".to_owned()),
        Mode::Hotseat => Some("hot-seat".to_owned()),
        Mode::Solo(_) => None,
    };
    let parts = [
        Some(format!("Game {}", game.id)),
        Some(format!("{} rules", terms.rule_set)),
        Some(format!("round {} of {}", index + 1, terms.rounds)),
        mode,
    ];
    joined(parts.into_iter().flatten(), " · ")
}

pub(super) fn line_up(table: &Table, round: &Round) -> String {
    let one = |side: Side| {
        format!(
            "{} {} ({side})",
            side_emoji(side),
            player(table, round.seat_of(side))
        )
    };
    format!("{} vs {}", one(Side::Fox), one(Side::Geese))
}
