//! A picture of palette indices. Whatever falls outside it is clipped.

use std::ops::Range;

use image::{GrayImage, Luma};
use imageproc::drawing::draw_filled_rect_mut;
use imageproc::rect::Rect;

use super::palette::Palette;
use super::{Shape, Sprite, Xy, xy};
use crate::render::theme::Ink;

const OPAQUE: u8 = u8::MAX;
/// Higher levels take twice the time to save a few kilobytes.
const DEFLATE_LEVEL: u8 = 2;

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
        encoder.set_deflate_compression(png::DeflateCompression::Level(DEFLATE_LEVEL));
        encoder.set_filter(png::Filter::NoFilter);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&self.indices)?;
        writer.finish()?;
        Ok(bytes)
    }

    fn pixel(&self, at: Xy) -> (i32, i32) {
        let pixel = self.origin + at * self.scale;
        (pixel.x.round() as i32, pixel.y.round() as i32)
    }

    fn copy(&mut self, sprite: &Sprite, at: Xy, tint: Option<[u8; 3]>) {
        let (left, top) = self.pixel(at);
        for run in &sprite.runs {
            let (x, y) = (left + run.x as i32, top + run.y as i32);
            self.paint(
                y,
                x..x + run.length as i32,
                tint.unwrap_or(run.colour),
                run.alpha,
            );
        }
    }

    #[inline(always)]
    fn paint(&mut self, y: i32, columns: Range<i32>, colour: [u8; 3], alpha: u8) {
        let (width, height) = (self.indices.width() as i32, self.indices.height() as i32);
        let (start, end) = (columns.start.max(0), columns.end.min(width));
        if y < 0 || y >= height || start >= end {
            return;
        }
        let indices: &mut [u8] = &mut self.indices;
        match &mut indices[(y * width + start) as usize..(y * width + end) as usize] {
            // Most runs are one pixel of an edge, for which a call to fill costs too much.
            [pixel] if alpha == OPAQUE => *pixel = self.palette.near(colour),
            pixels if alpha == OPAQUE => pixels.fill(self.palette.near(colour)),
            pixels => {
                for pixel in pixels {
                    *pixel = self.palette.blend(*pixel, colour, alpha);
                }
            }
        }
    }
}
