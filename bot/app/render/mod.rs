//! This module turns a scene and its captions into a picture. It does no I/O, and has no words of its own.
//!
//! Everything is painted straight onto a canvas of palette indices, from sprites that are
//! prepared once, so that a picture costs little more than its encoding.

mod captions;
mod chart;
mod diagram;
mod paint;
mod pieces;
mod podium;
mod rating;
mod replay;
mod review;
mod scene;
#[cfg(test)]
mod tests;
mod theme;
mod tournament;

pub use captions::{Caption, Captions};
pub use diagram::{diagram_png, warm_up};
pub use paint::{Misfit, drawable_name, look_alike};
pub use podium::{Podium, PodiumStep, podium_png};
pub use rating::rating_png;
pub use replay::replay_gif;
pub use review::{ReviewScene, review_png};
pub use scene::{Colours, Dice, Goal, Scene, Selection, Status};
pub use tournament::{
    Bracket, BracketLine, BracketStage, Emphasis, Table, TableRow, bracket_png, table_png,
};
