//! Scene in, picture out. No I/O.
//!
//! Everything is painted straight onto a canvas of palette indices, from sprites that are
//! prepared once, so that a picture costs little more than its encoding.

mod art;
mod board;
mod chart;
mod paint;
mod rating;
mod replay;
mod review;
mod scene;
#[cfg(test)]
mod tests;
mod theme;

pub use board::{board_png, warm_up};
pub use rating::rating_png;
pub use replay::replay_gif;
pub use review::{ReviewScene, review_png};
pub use scene::{Colours, Dice, Goal, Mistake, Scene, Selection, Status};
