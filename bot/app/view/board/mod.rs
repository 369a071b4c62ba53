//! The board message: a challenge, a round in play, or a finished round.
//!
//! A phone has room for the picture, the footer and the buttons. So whatever answers a tap or needs an
//! answer is in the picture or the footer, and the description above them only gives the background.

mod challenge;
mod controls;
mod goose_buttons;
mod in_play;
mod lines;
mod move_buttons;
mod pairing;
mod result;
mod rows;
mod scene;
mod survival;

pub use pairing::{heading as pairing_heading, why_not_played};

use foxgeese_engine::Point;

pub(super) use goose_buttons::every_move_fits_unwrapped;
pub(super) use in_play::prompt;
pub(super) use lines::{line_up, round_facts, undo_with_reply};
pub(super) use move_buttons::{compact_move_buttons, selection};
pub(super) use result::{outcome, verdict, verdict_naming};
pub(super) use scene::{colours, colours_favouring, plain_scene, scene};

use super::Message;
use crate::language::{Language, t};
use crate::posting::GameDetails;

/// The board of the round at `index`, with the destinations of the `picked` goose if there is one.
pub fn board(
    language: Language,
    details: &GameDetails,
    index: usize,
    picked: Option<Point>,
) -> Message {
    let game = &details.game;
    let Some(round) = game.rounds.get(index) else {
        return match game.terms.is_pairing() {
            true => pairing::ready(language, details),
            false => challenge::challenge(language, details),
        };
    };
    let (mut card, rows) = match round.end {
        Some(end) => (
            result::card(language, details, index, end),
            controls::finished(language, game, index),
        ),
        None => (
            in_play::card(language, details, round, picked),
            controls::in_play(language, details, round, picked),
        ),
    };
    let name = t!(language, game_name, game = game.id);
    card.footer += &format!("\n{name} · {}", round_facts(language, game, index));
    let scene = scene(details, round, picked);
    scene::with_diagram(language, details, card, scene).with_rows(rows)
}
