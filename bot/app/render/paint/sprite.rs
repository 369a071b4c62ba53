//! A small picture, kept in the form that is quickest to copy.

use std::collections::HashMap;
use std::ops::Range;

use image::RgbaImage;

use super::palette::cache_key;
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

/// A span is a horizontal run of opaque pixels, of any colours.
pub(super) struct Span {
    pub x: i16,
    pub y: i16,
    /// The range points into the sprite's `pixels`.
    pub pixels: Range<usize>,
}

#[derive(Default)]
pub struct Sprite {
    pub(super) edges: Vec<Edge>,
    pub(super) spans: Vec<Span>,
    /// Each pixel is an index into `colours`.
    pub(super) pixels: Vec<u16>,
    pub(super) colours: Vec<[u8; 3]>,
    /// These colours must come out exactly.
    pub(super) inks: Vec<Ink>,
}

impl Sprite {
    /// `anchor` is the pixel that lands on the place where the sprite is drawn.
    pub fn new(image: &RgbaImage, anchor: (i16, i16), inks: Vec<Ink>) -> Self {
        let mut sprite = Self {
            inks,
            ..Self::default()
        };
        let mut known: HashMap<usize, u16> = HashMap::new();
        let (pixels, _) = image.as_raw().as_chunks::<4>();
        let rows = pixels.chunks(image.width().max(1) as usize);
        for (row, y) in rows.zip(-anchor.1..) {
            let mut x = -anchor.0;
            for alike in row.chunk_by(|a, b| quantise(a[3]) == quantise(b[3])) {
                sprite.add(x, y, alike, &mut known);
                x += alike.len() as i16;
            }
        }
        sprite
    }

    /// The sprite has no colours of its own, so it can be drawn only as a silhouette.
    pub fn of_shape(shape: &Shape, scale: f32) -> Self {
        let (mut sprite, mut known) = (Self::default(), HashMap::new());
        shape.scan(scale, |y, columns, alpha| {
            let pixels = vec![[0, 0, 0, alpha]; columns.len()];
            sprite.add(columns.start as i16, y as i16, &pixels, &mut known);
        });
        sprite
    }

    /// Adds a run of pixels with one alpha. Colours that the palette cannot tell apart share an index.
    fn add(&mut self, x: i16, y: i16, pixels: &[[u8; 4]], known: &mut HashMap<usize, u16>) {
        let start = self.pixels.len();
        for (&[red, green, blue, alpha], x) in pixels.iter().zip(x..) {
            let colour = [red, green, blue];
            match quantise(alpha) {
                0 => {}
                OPAQUE => self
                    .pixels
                    .push(*known.entry(cache_key(colour)).or_insert_with(|| {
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
            let pixels = start..self.pixels.len();
            self.spans.push(Span { x, y, pixels });
        }
    }
}

/// Rounds an alpha to thirds. An edge looks as smooth, and is quicker to paint and to compress.
fn quantise(alpha: u8) -> u8 {
    const THIRD: u8 = OPAQUE / 3;
    alpha.saturating_add(THIRD / 2) / THIRD * THIRD
}
