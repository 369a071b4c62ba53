//! The board message: a challenge, a round in play, or a finished round.
//!
//! A phone has room for the clock, the picture, four lines of footer and four rows of buttons. So whatever
//! answers a tap or needs an answer is in the picture or the footer. The description above them gives the
//! background, and ends with the clock, since Discord counts down only there.

mod arena;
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

pub(super) use in_play::prompt;
pub(super) use lines::{line_up, round_facts, undo_with_reply};
pub(super) use move_buttons::{move_buttons, restart_button, selection};
pub(super) use result::{outcome, verdict, verdict_naming};
pub(super) use scene::{colours, colours_favouring, plain_scene, scene};

use super::{Message, table};
use crate::game::Picked;
use crate::language::Language;
use crate::posting::GameDetails;

/// The board of the round at `index`, with the buttons for what is `picked`.
pub fn board(
    language: Language,
    details: &GameDetails,
    index: usize,
    picked: Option<Picked>,
) -> Message {
    let game = &details.game;
    let Some(round) = game.rounds.get(index) else {
        return match game.terms.is_pairing() {
            true => pairing::ready(language, details),
            false if game.terms.quick && game.is_open() => super::quick::waiting(language, details),
            false => challenge::challenge(language, details),
        };
    };
    let (mut card, rows) = match round.end {
        Some(end) => (
            result::card(language, details, index, end),
            controls::finished(language, details, index),
        ),
        None => (
            in_play::card(language, details, round, picked),
            controls::in_play(language, details, round, picked),
        ),
    };
    card.footer += &format!("\n{}", lines::game_facts(language, game, index));
    let mut message = scene::with_diagram(language, details, card, scene(details, round, picked));
    if let Some((picture, last_move)) = message
        .picture
        .as_mut()
        .zip(lines::last_move(language, round))
    {
        picture.alt_text += &format!(" {last_move}");
    }
    let message = message.with_rows(rows);
    match index == game.round_index() {
        true => table::with_directions(language, details, message),
        false => message,
    }
}
