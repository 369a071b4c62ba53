//! A position outside any game, with the real picture and the real buttons.

use foxgeese_engine::{History, Point};

use super::CoachControl;
use crate::game::{Round, Settings};
use crate::render::{Goal, Scene};
use crate::training::Tap;
use crate::view::board::{colours_favouring, instruction, move_buttons, selection};
use crate::view::words::capitalised;
use crate::view::{Card, Message};

/// Adds what to tap to the footer of `card`, and the buttons for it. `goal` is for the picture.
pub fn to_play(
    mut card: Card,
    (history, picked): (&History, Option<Point>),
    goal: [String; 2],
    settings: Settings,
    control: impl Fn(Tap) -> CoachControl,
) -> Message {
    let round = Round::exercise(history.clone());
    let picked = picked.filter(|&goose| round.next_hops().iter().any(|hop| hop.from == goose));
    card.footer += &format!("\n{}", capitalised(instruction(&round, picked)));
    let scene = Scene {
        selection: selection(&round, picked),
        ..scene(history, goal, settings)
    };
    let buttons = move_buttons(&round, picked, |action| control(action.into()).into());
    Message::with_board(card, scene, settings.text_board).with_rows(buttons)
}

/// The player has the side that moves first.
pub fn scene(history: &History, goal: [String; 2], settings: Settings) -> Scene {
    let colours = colours_favouring(history.start().turn(), settings.colour, None);
    Scene {
        colours,
        goal: Some(Goal {
            caption: "Your goal".to_owned(),
            lines: goal,
        }),
        ..Scene::after(history, history.moves().len())
    }
}
