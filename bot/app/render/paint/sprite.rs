//! A small picture, kept in the form that is quickest to copy.

use std::collections::HashMap;
use std::ops::Range;

use image::RgbaImage;

use super::palette::cell;
use super::shape::Shape;
use crate::render::theme::Ink;

pub(super) const OPAQUE: u8 = u8::MAX;

/// A pixel that is partly transparent.
pub(super) struct Edge {
    pub x: i16,
    pub y: i16,
    pub colour: [u8; 3],
    pub alpha: u8,
}

/// Opaque pixels in a row, of any colours.
pub(super) struct Span {
    pub x: i16,
    pub y: i16,
    /// Within the sprite's `pixels`.
    pub pixels: Range<usize>,
}

#[derive(Default)]
pub struct Sprite {
    pub(super) edges: Vec<Edge>,
    pub(super) spans: Vec<Span>,
    /// Indices into `colours`.
    pub(super) pixels: Vec<u16>,
    pub(super) colours: Vec<[u8; 3]>,
    /// The colours that must come out exactly.
    pub(super) inks: Vec<Ink>,
}

impl Sprite {
    /// `anchor` is the pixel that lands on the place where the sprite is stamped.
    pub fn new(image: &RgbaImage, anchor: (i16, i16), inks: Vec<Ink>) -> Self {
        let mut sprite = Self {
            inks,
            ..Self::default()
        };
        let mut known: HashMap<usize, u16> = HashMap::new();
        let (pixels, _) = image.as_raw().as_chunks::<4>();
        for (row, y) in pixels
            .chunks(image.width().max(1) as usize)
            .zip(-anchor.1..)
        {
            let mut x = -anchor.0;
            for alike in row.chunk_by(|a, b| coarse(a[3]) == coarse(b[3])) {
                sprite.add(x, y, alike, &mut known);
                x += alike.len() as i16;
            }
        }
        sprite
    }

    /// A silhouette, for use as a stencil.
    pub fn of_shape(shape: &Shape, scale: f32) -> Self {
        let (mut sprite, mut known) = (Self::default(), HashMap::new());
        shape.scan(scale, |y, columns, alpha| {
            let pixels = vec![[0, 0, 0, alpha]; columns.len()];
            sprite.add(columns.start as i16, y as i16, &pixels, &mut known);
        });
        sprite
    }

    /// Adds pixels in a row that have one alpha. Colours that the palette would not tell apart
    /// share an index in `known`.
    fn add(&mut self, x: i16, y: i16, pixels: &[[u8; 4]], known: &mut HashMap<usize, u16>) {
        let start = self.pixels.len();
        for (&[red, green, blue, alpha], x) in pixels.iter().zip(x..) {
            let colour = [red, green, blue];
            match coarse(alpha) {
                0 => {}
                OPAQUE => self
                    .pixels
                    .push(*known.entry(cell(colour)).or_insert_with(|| {
                        self.colours.push(colour);
                        self.colours.len() as u16 - 1
                    })),
                alpha => self.edges.push(Edge {
                    x,
                    y,
                    colour,
                    alpha,
                }),
            }
        }
        if self.pixels.len() > start {
            self.spans.push(Span {
                x,
                y,
                pixels: start..self.pixels.len(),
            });
        }
    }
}

/// Rounds to thirds. An edge looks as smooth, and is quicker to paint and to compress.
fn coarse(alpha: u8) -> u8 {
    const THIRD: u8 = OPAQUE / 3;
    alpha.saturating_add(THIRD / 2) / THIRD * THIRD
}
