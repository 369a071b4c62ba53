//! Where things are in a diagram, in drawing units.

use foxgeese_engine::Point;

use crate::render::paint::{Xy, xy};

pub const SIZE: f32 = 800.0;
pub const MIDDLE: Xy = xy(SIZE / 2.0, SIZE / 2.0);
/// From one point to the next: whole pixels at both scales, so that points look and compress alike.
pub const PITCH: f32 = 320.0 / 3.0;
/// The radius of an empty point.
pub const SPOT: u8 = 24;

pub fn centre(point: Point) -> Xy {
    MIDDLE + xy(f32::from(point.file()) - 3.0, 3.0 - f32::from(point.rank())) * PITCH
}
