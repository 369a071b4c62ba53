//! The words in a picture. `render` decides what is said, and the caller supplies the text.

use std::cell::RefCell;

use super::paint::{Canvas, Misfit, Text, Xy};
use super::scene::{Goal, Status};
use crate::basics::RulesChoice;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Caption {
    Title,
    Rules(RulesChoice),
    Status(Status),
    Taken { taken: usize, needed: usize },
    LastMove,
    ToWin,
    FoxAim { needed: usize },
    GeeseAim,
    OpeningRoll,
    YourGoal,
    Goal(Goal),
    Played,
    Better,
    Moves(usize),
    WhoStoodBetter,
    AfterMove(usize),
    Rating(i64),
    RatingChange(i64),
    RatedRounds(usize),
}

/// This looks up each caption's text, and records what did not fit.
pub struct Captions {
    text: Box<dyn Fn(Caption) -> String>,
    misfits: RefCell<Vec<Misfit>>,
}

impl Captions {
    pub fn new(text: impl Fn(Caption) -> String + 'static) -> Self {
        Self {
            text: Box::new(text),
            misfits: RefCell::default(),
        }
    }

    /// Returns what could not be drawn in the pictures that used these captions.
    pub fn into_misfits(self) -> Vec<Misfit> {
        self.misfits.into_inner()
    }

    pub(super) fn write(&self, canvas: &mut Canvas, caption: Caption, style: Text, at: Xy) {
        self.write_text(canvas, &(self.text)(caption), style, at);
    }

    /// Writes text that came with the scene, and so needs no lookup.
    pub(super) fn write_text(&self, canvas: &mut Canvas, text: &str, style: Text, at: Xy) {
        let misfits = style.fit(canvas, at, text);
        self.misfits.borrow_mut().extend(misfits);
    }
}
