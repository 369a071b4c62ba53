//! The buttons for the geese's turn: one for each move, or one for each goose that can move.

use std::cmp::Reverse;

use foxgeese_engine::{Hop, Point};

use super::rows::{self, by_rank};
use crate::game::{Action, Playable};
use crate::view::{Button, Control, Style};

/// How many labels like `c3–c4` a phone shows side by side. It wraps a longer row.
const MOVES_IN_A_ROW: usize = 4;

/// Whether there is room for a button for each move.
pub fn every_move_fits(playable: &Playable) -> bool {
    playable.next_hops().len() <= rows::ROOM
}

pub fn every_move_fits_unwrapped(playable: &Playable) -> bool {
    playable.next_hops().len() <= rows::MOST * MOVES_IN_A_ROW
}

pub fn moves(
    playable: &Playable,
    height: usize,
    control: impl Fn(Action) -> Control,
) -> Vec<Vec<Button>> {
    let mut steps = playable.next_hops();
    steps.sort_by_key(|step| (read_order(step.from), step.to.file(), read_order(step.to)));
    let button = |step: Hop| {
        let label = format!("{}–{}", step.from, step.to);
        let action = Action::Hop(step.from, step.direction);
        (
            step.from,
            Button::new(label, control(action)).style(Style::Blue),
        )
    };
    by_rank(
        steps.into_iter().map(button).collect(),
        MOVES_IN_A_ROW,
        height,
    )
}

pub fn geese(
    playable: &Playable,
    height: usize,
    control: impl Fn(Action) -> Control,
) -> Vec<Vec<Button>> {
    let mut movable: Vec<Point> = playable.next_hops().iter().map(|hop| hop.from).collect();
    movable.sort_by_key(|&goose| read_order(goose));
    movable.dedup();
    let button = |goose: Point| {
        let button = Button::new(goose.to_string(), control(Action::Pick(goose)));
        (goose, button.style(Style::Blue))
    };
    by_rank(
        movable.into_iter().map(button).collect(),
        rows::LONGEST,
        height,
    )
}

/// The sort key that follows the picture: from the top down, and from left to right.
fn read_order(point: Point) -> (Reverse<u8>, u8) {
    (Reverse(point.rank()), point.file())
}
