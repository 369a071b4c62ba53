//! A picture of palette indices. Whatever falls outside it is clipped.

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
        let index = self.palette.flat(ink);
        let (min, max) = (self.pixel(shape.min), self.pixel(shape.max));
        let right = max.0.saturating_add(1).min(self.indices.width() as i32);
        let bottom = max.1.saturating_add(1).min(self.indices.height() as i32);
        let (origin, scale) = (self.origin - xy(0.5, 0.5), self.scale);
        let (width, unit) = (self.indices.width() as usize, scale.recip());
        for y in min.1.max(1) - 1..bottom {
            let row = &mut (*self.indices)[y as usize * width..][..width];
            let mut x = min.0.max(1) - 1;
            while x < right {
                let at = xy((x as f32 - origin.x) * unit, (y as f32 - origin.y) * unit);
                let distance = (shape.distance)(at) * scale;
                // No edge is nearer than the distance, so that many pixels are alike.
                let alike = ((distance.abs() + 0.5) as i32).clamp(1, right - x);
                if distance <= -0.5 {
                    row[x as usize..(x + alike) as usize].fill(index);
                } else if distance < 0.5 {
                    let alpha = ((0.5 - distance) * 255.0) as u8;
                    row[x as usize] = self.palette.blend(row[x as usize], ink.0, alpha);
                }
                x += alike;
            }
        }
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
        let (width, height) = (self.indices.width() as i32, self.indices.height() as i32);
        let indices: &mut [u8] = &mut self.indices;
        for run in &sprite.runs {
            let (x, y) = (left + run.x as i32, top + run.y as i32);
            let (start, end) = (x.max(0), (x + run.length as i32).min(width));
            if y < 0 || y >= height || start >= end {
                continue;
            }
            let pixels = &mut indices[(y * width + start) as usize..(y * width + end) as usize];
            let colour = tint.unwrap_or(run.colour);
            if run.alpha == OPAQUE {
                pixels.fill(self.palette.near(colour));
            } else {
                for pixel in pixels {
                    *pixel = self.palette.blend(*pixel, colour, run.alpha);
                }
            }
        }
    }
}
