//! A decoded picture, and the places in a diagram that tests look at.

use std::io::Cursor;
use std::ops::Range;

use foxgeese_engine::Point;

use super::{captions, point};
use crate::render::theme::Ink;
use crate::render::{Scene, diagram_png};

#[derive(Clone)]
pub struct Area(pub Range<usize>, pub Range<usize>);

pub const STATUS: Area = Area(0..220, 0..220);
pub const CAPTURES: Area = Area(580..800, 0..220);
pub const LAST_MOVES: Area = Area(0..220, 580..800);
pub const DICE: Area = Area(580..800, 580..800);

fn centre(point: Point) -> (usize, usize) {
    (
        80 + 320 * usize::from(point.file()) / 3,
        720 - 320 * usize::from(point.rank()) / 3,
    )
}

pub fn square((x, y): (usize, usize), reach: usize) -> Area {
    Area(x - reach..x + reach, y - reach..y + reach)
}

pub fn around(name: &str, reach: usize) -> Area {
    square(centre(point(name)), reach)
}

pub fn between(from: &str, to: &str) -> Area {
    let (from, to) = (centre(point(from)), centre(point(to)));
    square((from.0.midpoint(to.0), from.1.midpoint(to.1)), 3)
}

#[derive(Clone)]
pub struct Picture {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<[u8; 3]>,
}

impl Picture {
    pub fn of(scene: &Scene) -> Self {
        Self::decode(&diagram_png(scene, &captions())).in_units()
    }

    /// Enlarged to a pixel for each drawing unit, in which areas are given.
    pub fn in_units(self) -> Self {
        let (width, height) = (800, self.height * 800 / self.width);
        let shrink = |unit: usize| (2 * unit + 1) * self.width / (2 * width);
        let pixel = |at| self.pixels[shrink(at / width) * self.width + shrink(at % width)];
        let pixels = (0..width * height).map(pixel).collect();
        Self {
            width,
            height,
            pixels,
        }
    }

    pub fn decode(png: &[u8]) -> Self {
        let mut decoder = png::Decoder::new(Cursor::new(png));
        decoder.set_transformations(png::Transformations::EXPAND);
        let mut reader = decoder.read_info().unwrap();
        let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
        let info = reader.next_frame(&mut bytes).unwrap();
        let pixels = bytes.as_chunks().0.to_vec();
        Self {
            width: info.width as usize,
            height: info.height as usize,
            pixels,
        }
    }

    pub fn whole(&self) -> Area {
        Area(0..self.width, 0..self.height)
    }

    pub fn within(&self, Area(columns, rows): Area) -> impl Iterator<Item = &[u8; 3]> {
        rows.flat_map(move |y| &self.pixels[y * self.width..][columns.clone()])
    }

    pub fn count(&self, area: Area, ink: Ink) -> usize {
        self.within(area).filter(|&&pixel| pixel == ink.0).count()
    }

    /// Counts the pixels that plainly differ: soft edges vary a little with the palette.
    pub fn changed(&self, other: &Self, area: Area) -> usize {
        let pairs = self.within(area.clone()).zip(other.within(area));
        pairs
            .filter(|(a, b)| a != b && contrast(**a, **b) > 48)
            .count()
    }

    /// The names of the points that look different, in alphabetical order.
    pub fn changed_points(&self, other: &Self) -> String {
        let mut names: Vec<_> = Point::all().map(|point| point.to_string()).collect();
        names.retain(|name| self.changed(other, around(name, 30)) > 60);
        names.sort();
        names.join(" ")
    }
}

pub fn contrast(a: [u8; 3], b: [u8; 3]) -> u8 {
    a[0].abs_diff(b[0])
        .max(a[1].abs_diff(b[1]))
        .max(a[2].abs_diff(b[2]))
}
