//! Painting tools that know nothing of the game.

mod canvas;
mod palette;
mod shape;
mod sprite;
mod text;

pub use canvas::Canvas;
pub use palette::UNUSED_INDEX;
pub use shape::{Shape, Xy, distance_to_corner, xy};
pub use sprite::Sprite;
pub use text::{Misfit, Text, drawable_name, look_alike};
