//! Where things are in a diagram, in drawing units.

use foxgeese_engine::Point;

use crate::render::paint::{Xy, xy};

pub const SIZE: f32 = 800.0;
pub const MIDDLE: Xy = xy(SIZE / 2.0, SIZE / 2.0);
/// This spacing is whole pixels at both scales, so that all points look and compress alike.
pub const SPACING: f32 = 320.0 / 3.0;
pub const POINT_RADIUS: u8 = 24;

pub fn centre(point: Point) -> Xy {
    MIDDLE + xy(f32::from(point.file()) - 3.0, 3.0 - f32::from(point.rank())) * SPACING
}
