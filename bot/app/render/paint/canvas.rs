//! A picture of palette indices. Whatever falls outside it is clipped.

use std::ops::Range;

use image::{GrayImage, Luma};
use imageproc::drawing::draw_filled_rect_mut;
use imageproc::rect::Rect;

use super::palette::Palette;
use super::sprite::OPAQUE;
use super::{Shape, Sprite, Xy, deflate, xy};
use crate::render::theme::Ink;

#[derive(Clone)]
pub struct Canvas {
    indices: GrayImage,
    palette: Palette,
    /// The pixel at which drawing units start, and the pixels to a unit.
    origin: Xy,
    scale: f32,
}

impl Canvas {
    pub fn new(width: u32, height: u32, background: Ink) -> Self {
        let mut palette = Palette::new();
        // The first colour gets index zero, which a new image is full of.
        palette.flat(background);
        Self {
            indices: GrayImage::new(width, height),
            palette,
            origin: xy(0.0, 0.0),
            scale: 1.0,
        }
    }

    /// Moves and scales whatever is painted from now on.
    pub fn set_view(&mut self, origin: Xy, scale: f32) {
        (self.origin, self.scale) = (origin, scale);
    }

    pub fn scale(&self) -> f32 {
        self.scale
    }

    pub fn indices(&self) -> &GrayImage {
        &self.indices
    }

    pub fn palette(&self) -> &[u8] {
        self.palette.bytes()
    }

    /// Goes back to an earlier copy of [`Self::indices`]. The palette keeps what it has gained.
    pub fn restore(&mut self, earlier: &GrayImage) {
        self.indices.copy_from_slice(earlier);
    }

    pub fn fill(&mut self, shape: &Shape, ink: Ink) {
        self.palette.flat(ink);
        shape.scan(self.origin, self.scale, |y, columns, alpha| {
            self.paint(y, columns, ink.0, alpha)
        });
    }

    /// Hard-edged, so that boxes side by side leave no seam.
    pub fn fill_box(&mut self, top_left: Xy, bottom_right: Xy, ink: Ink) {
        let ((left, top), (right, bottom)) = (self.pixel(top_left), self.pixel(bottom_right));
        if left < right && top < bottom {
            let area = Rect::at(left, top).of_size(right.abs_diff(left), bottom.abs_diff(top));
            draw_filled_rect_mut(&mut self.indices, area, Luma([self.palette.flat(ink)]));
        }
    }

    pub fn stamp(&mut self, sprite: &Sprite, at: Xy) {
        for &ink in &sprite.inks {
            self.palette.flat(ink);
        }
        self.copy(sprite, at, None);
    }

    /// Paints the sprite's silhouette in one colour.
    pub fn stencil(&mut self, sprite: &Sprite, at: Xy, ink: Ink) {
        self.palette.flat(ink);
        self.copy(sprite, at, Some(ink.0));
    }

    pub fn png(&self) -> Vec<u8> {
        self.encode()
            .expect("a canvas is a valid indexed image, and memory takes any write")
    }

    fn encode(&self) -> Result<Vec<u8>, png::EncodingError> {
        let mut bytes = Vec::new();
        let mut encoder =
            png::Encoder::new(&mut bytes, self.indices.width(), self.indices.height());
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(self.palette());
        // Each row begins with a zero, for "no filter".
        let width = self.indices.width() as usize;
        let mut rows = Vec::with_capacity(self.indices.len() + self.indices.height() as usize);
        for row in self.indices.chunks(width) {
            rows.push(0);
            rows.extend_from_slice(row);
        }
        let mut writer = encoder.write_header()?;
        writer.write_chunk(png::chunk::IDAT, &deflate::compress(&rows, width + 1))?;
        writer.finish()?;
        Ok(bytes)
    }

    fn pixel(&self, at: Xy) -> (i32, i32) {
        let pixel = self.origin + at * self.scale;
        (pixel.x.round() as i32, pixel.y.round() as i32)
    }

    fn copy(&mut self, sprite: &Sprite, at: Xy, tint: Option<[u8; 3]>) {
        let (left, top) = self.pixel(at);
        let table: Vec<u8> = match tint {
            Some(colour) => vec![self.palette.near(colour)],
            None => sprite
                .colours
                .iter()
                .map(|&colour| self.palette.near(colour))
                .collect(),
        };
        for span in &sprite.spans {
            let (x, pixels) = (
                left + i32::from(span.x),
                &sprite.pixels[span.pixels.clone()],
            );
            let row = self.clipped(top + i32::from(span.y), x..x + pixels.len() as i32);
            let targets = &mut (*self.indices)[row];
            if let [only] = table[..] {
                targets.fill(only);
                continue;
            }
            for (target, &pixel) in targets
                .iter_mut()
                .zip(pixels.iter().skip((-x).max(0) as usize))
            {
                *target = table[usize::from(pixel)];
            }
        }
        let (width, height) = self.indices.dimensions();
        let indices: &mut [u8] = &mut self.indices;
        for edge in &sprite.edges {
            // A negative place wraps, and is clipped as well.
            let (x, y) = (
                (left + i32::from(edge.x)) as u32,
                (top + i32::from(edge.y)) as u32,
            );
            if x < width && y < height {
                let pixel = &mut indices[(y * width + x) as usize];
                *pixel = self
                    .palette
                    .blend(*pixel, tint.unwrap_or(edge.colour), edge.alpha);
            }
        }
    }

    /// Where that part of a row is among the indices.
    #[inline(always)]
    fn clipped(&self, y: i32, columns: Range<i32>) -> Range<usize> {
        let (width, height) = (self.indices.width() as i32, self.indices.height() as i32);
        let (start, end) = (columns.start.max(0), columns.end.min(width));
        if y < 0 || y >= height || start >= end {
            return 0..0;
        }
        (y * width + start) as usize..(y * width + end) as usize
    }

    #[inline(always)]
    fn paint(&mut self, y: i32, columns: Range<i32>, colour: [u8; 3], alpha: u8) {
        let row = self.clipped(y, columns);
        match &mut (*self.indices)[row] {
            pixels if alpha == OPAQUE => pixels.fill(self.palette.near(colour)),
            pixels => {
                for pixel in pixels {
                    *pixel = self.palette.blend(*pixel, colour, alpha);
                }
            }
        }
    }
}
