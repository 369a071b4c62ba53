//! A piece drawn once, large and uncoloured. Every sprite of it is averaged down from here.

use image::{GrayImage, Luma, RgbaImage};
use imageproc::drawing::{draw_filled_circle_mut, draw_polygon_mut};
use imageproc::point::Point;
use strum::VariantArray;

use super::piece_colours::{Part, PieceColours};
use crate::render::paint::{Sprite, Xy, xy};
use crate::render::theme::Ink;

/// A drawing may reach this many units from its point.
pub const REACH: f32 = 60.0;
const SAMPLES_PER_UNIT: f32 = 4.0;
const SAMPLES: u32 = (2.0 * REACH * SAMPLES_PER_UNIT) as u32;
const STEPS_PER_CURVE: u8 = 8;
const STROKE: f32 = 3.0;
const BLANK: u8 = 0;

/// A cubic Bézier curve starts where the last one ended. It lists two control points and its end.
pub type Curve = [i8; 6];

/// A closed shape.
pub struct Path(Vec<Xy>);

impl Path {
    pub fn curved((x, y): (i8, i8), curves: &[Curve]) -> Self {
        let mut start = xy(x.into(), y.into());
        let mut corners = vec![start];
        for curve in curves {
            let [first, second, end] = [0, 2, 4].map(|i| xy(curve[i].into(), curve[i + 1].into()));
            corners.extend((1..=STEPS_PER_CURVE).map(|step| {
                let t = f32::from(step) / f32::from(STEPS_PER_CURVE);
                let u = 1.0 - t;
                (start * u + first * (3.0 * t)) * (u * u) + (second * (3.0 * u) + end * t) * (t * t)
            }));
            start = end;
        }
        Self(corners)
    }

    pub fn straight(corners: &[(i8, i8)]) -> Self {
        let corners = corners.iter().map(|&(x, y)| xy(x.into(), y.into()));
        Self(corners.collect())
    }

    pub fn mirrored(&self) -> Self {
        Self(self.0.iter().rev().map(|it| xy(-it.x, it.y)).collect())
    }

    /// Completes a shape from its right half.
    pub fn symmetric(mut self) -> Self {
        self.0.extend(self.mirrored().0);
        self
    }
}

/// Each sample is blank, or one more than the number of its [`Part`].
pub struct Outline(GrayImage);

impl Outline {
    pub fn new() -> Self {
        Self(GrayImage::new(SAMPLES, SAMPLES))
    }

    pub fn fill(&mut self, path: &Path, part: Part) {
        let corners: Vec<Point<i32>> = path.0.iter().map(|&corner| sample(corner)).collect();
        draw_polygon_mut(&mut self.0, &corners, mark(part));
    }

    pub fn dot(&mut self, centre: Xy, radius: f32, part: Part) {
        let (Point { x, y }, radius) = (sample(centre), (radius * SAMPLES_PER_UNIT) as i32);
        draw_filled_circle_mut(&mut self.0, (x, y), radius, mark(part));
    }

    /// Strokes the edge; a fill afterwards leaves the outer half.
    pub fn stroke(&mut self, path: &Path) {
        for (&from, &to) in path.0.iter().zip(path.0.iter().cycle().skip(1)) {
            let side = (to - from).unit().perpendicular() * STROKE;
            let band = Path(vec![from + side, to + side, to - side, from - side]);
            self.fill(&band, Part::Stroke);
            self.dot(from, STROKE, Part::Stroke);
        }
    }

    pub fn sprite(&self, colours: &PieceColours, width: u32) -> Sprite {
        let inks: Vec<Ink> = Part::VARIANTS.iter().map(|&it| colours.ink(it)).collect();
        let edge = |pixel: u32| (pixel * SAMPLES / width) as usize;
        let image = RgbaImage::from_fn(width, width, |x, y| {
            self.average(&inks, (edge(x), edge(x + 1)), (edge(y), edge(y + 1)))
                .into()
        });
        let middle = (width / 2) as i16;
        Sprite::new(&image, (middle, middle), inks)
    }

    fn average(
        &self,
        inks: &[Ink],
        (left, right): (usize, usize),
        (top, bottom): (usize, usize),
    ) -> [u8; 4] {
        let samples: &[u8] = self.0.as_raw();
        let (mut red, mut green, mut blue, mut covered) = (0, 0, 0, 0);
        for y in top..bottom {
            for &sample in &samples[y * SAMPLES as usize..][left..right] {
                if sample != BLANK {
                    let ink = inks[sample as usize - 1].0;
                    red += ink[0] as usize;
                    green += ink[1] as usize;
                    blue += ink[2] as usize;
                    covered += 1;
                }
            }
        }
        if covered == 0 {
            return [0; 4];
        }
        let alpha = 255 * covered / ((right - left) * (bottom - top));
        [red / covered, green / covered, blue / covered, alpha].map(|channel| channel as u8)
    }
}

fn sample(at: Xy) -> Point<i32> {
    let scaled = (at + xy(REACH, REACH)) * SAMPLES_PER_UNIT;
    Point::new(scaled.x.round() as i32, scaled.y.round() as i32)
}

fn mark(part: Part) -> Luma<u8> {
    Luma([part as u8 + 1])
}
