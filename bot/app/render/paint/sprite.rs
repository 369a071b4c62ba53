//! A small picture, kept as runs of one colour so that copying it is mostly filling.

use image::RgbaImage;

use super::{Shape, xy};
use crate::render::theme::Ink;

pub(super) struct Run {
    pub x: i16,
    pub y: i16,
    pub length: i16,
    pub colour: [u8; 3],
    pub alpha: u8,
}

pub struct Sprite {
    pub(super) runs: Box<[Run]>,
    /// The colours that must come out exactly.
    pub(super) inks: Vec<Ink>,
}

impl Sprite {
    /// `anchor` is the pixel that lands on the place where the sprite is stamped.
    pub fn new(image: &RgbaImage, anchor: (i16, i16), inks: Vec<Ink>) -> Self {
        let mut runs = Vec::new();
        let (pixels, _) = image.as_raw().as_chunks::<4>();
        for (row, y) in pixels
            .chunks(image.width().max(1) as usize)
            .zip(-anchor.1..)
        {
            let mut x = -anchor.0;
            for alike in row.chunk_by(|a, b| a == b) {
                let ([red, green, blue, alpha], length) = (alike[0], alike.len() as i16);
                if alpha > 0 {
                    runs.push(Run {
                        x,
                        y,
                        length,
                        colour: [red, green, blue],
                        alpha,
                    });
                }
                x += length;
            }
        }
        Self {
            runs: runs.into(),
            inks,
        }
    }

    /// A silhouette, for use as a stencil.
    pub fn of_shape(shape: &Shape, scale: f32) -> Self {
        let mut runs = Vec::new();
        shape.scan(xy(0.0, 0.0), scale, |y, columns, alpha| {
            let (x, y, length) = (columns.start as i16, y as i16, columns.len() as i16);
            runs.push(Run {
                x,
                y,
                length,
                colour: [0; 3],
                alpha,
            });
        });
        Self {
            runs: runs.into(),
            inks: Vec::new(),
        }
    }
}
