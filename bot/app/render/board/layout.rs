//! Where things are on the board, in units that are pixels at full size.

use foxgeese_engine::Point;

use crate::render::paint::{Xy, xy};

pub const SIZE: f32 = 800.0;
pub const MIDDLE: Xy = xy(SIZE / 2.0, SIZE / 2.0);
/// From one point to the next.
pub const PITCH: f32 = 106.0;
/// The radius of an empty point.
pub const SPOT: u8 = 24;

pub fn centre(point: Point) -> Xy {
    MIDDLE + xy(f32::from(point.file()) - 3.0, 3.0 - f32::from(point.rank())) * PITCH
}
