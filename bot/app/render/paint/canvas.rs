//! A picture of palette indices. Whatever falls outside it is clipped.

use std::cell::RefCell;
use std::io::{self, Write};
use std::ops::Range;

use flate2::Compression;
use flate2::write::ZlibEncoder;
use image::{GrayImage, Luma};
use imageproc::drawing::draw_filled_rect_mut;
use imageproc::rect::Rect;

use super::palette::{Palette, UNUSED_INDEX};
use super::shape::{Shape, Xy};
use super::sprite::{Edge, OPAQUE, Span, Sprite};
use crate::render::theme::Ink;

/// Level 1 makes a diagram a third larger, and level 3 takes a third longer.
const COMPRESSION: Compression = Compression::new(2);
/// Each row of a PNG begins with its filter. Any other makes flat colour compress worse.
const NO_FILTER: u8 = 0;

thread_local! {
    /// A new compressor for each picture fragments the heap.
    static COMPRESSOR: RefCell<ZlibEncoder<Vec<u8>>> = RefCell::new(ZlibEncoder::new(Vec::new(), COMPRESSION));
}

pub struct Canvas {
    indices: GrayImage,
    palette: Palette,
    /// The scale is pixels per drawing unit.
    scale: f32,
}

impl Canvas {
    /// `size` is in drawing units.
    pub fn new(size: Xy, scale: f32, background: Ink) -> Self {
        let [width, height] = [size.x, size.y].map(|units| (units * scale).round() as u32);
        let mut palette = Palette::new();
        // The first colour gets index zero, which a new image is full of.
        palette.exact(background);
        Self {
            indices: GrayImage::new(width, height),
            palette,
            scale,
        }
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

    /// Copies the picture and palette of a canvas of the same size.
    pub fn copy_from(&mut self, other: &Self) {
        self.restore(&other.indices);
        self.palette = other.palette.clone();
    }

    /// Restores an earlier copy of [`Self::indices`]. The palette keeps its new colours.
    pub fn restore(&mut self, earlier: &GrayImage) {
        self.indices.copy_from_slice(earlier);
    }

    pub fn fill(&mut self, shape: &Shape, ink: Ink) {
        self.palette.exact(ink);
        shape.scan(self.scale, |y, columns, alpha| {
            self.paint(y, columns, ink.0, alpha)
        });
    }

    /// The edges are hard, so that boxes side by side leave no seam.
    pub fn fill_box(&mut self, top_left: Xy, bottom_right: Xy, ink: Ink) {
        let ((left, top), (right, bottom)) = (self.pixel(top_left), self.pixel(bottom_right));
        if left < right && top < bottom {
            let area = Rect::at(left, top).of_size(right.abs_diff(left), bottom.abs_diff(top));
            draw_filled_rect_mut(&mut self.indices, area, Luma([self.palette.exact(ink)]));
        }
    }

    pub fn draw_sprite(&mut self, sprite: &Sprite, at: Xy) {
        for &ink in &sprite.inks {
            self.palette.exact(ink);
        }
        let near = |&colour| self.palette.near(colour);
        let table: Vec<u8> = sprite.colours.iter().map(near).collect();
        let anchor = self.pixel(at);
        for span in &sprite.spans {
            let cut_off = (-anchor.0 - i32::from(span.x)).max(0) as usize;
            let pixels = sprite.pixels[span.pixels.clone()].get(cut_off..);
            let targets = self.span_pixels(span, anchor).iter_mut();
            for (target, &pixel) in targets.zip(pixels.unwrap_or_default()) {
                *target = table[usize::from(pixel)];
            }
        }
        self.blend(&sprite.edges, anchor, |palette, under, edge| {
            palette.blend(under, edge.colour, edge.alpha)
        });
    }

    /// Paints the sprite's shape in one colour.
    pub fn draw_silhouette(&mut self, sprite: &Sprite, at: Xy, ink: Ink) {
        let (index, anchor) = (self.palette.exact(ink), self.pixel(at));
        for span in &sprite.spans {
            self.span_pixels(span, anchor).fill(index);
        }
        // Few pairs of an alpha and an index occur, so their blends are cached. An edge has one of two alphas.
        let mut blends = [[UNUSED_INDEX; 256]; 2];
        self.blend(&sprite.edges, anchor, |palette, under, edge| {
            let known = &mut blends[usize::from(edge.alpha >> 7)][usize::from(under)];
            if *known == UNUSED_INDEX {
                *known = palette.blend(under, ink.0, edge.alpha);
            }
            *known
        });
    }

    pub fn png(&self) -> Vec<u8> {
        self.encode()
            .expect("a canvas is a valid indexed image, and memory takes any write")
    }

    fn encode(&self) -> Result<Vec<u8>, png::EncodingError> {
        let mut bytes = Vec::new();
        let (width, height) = self.indices.dimensions();
        let mut encoder = png::Encoder::new(&mut bytes, width, height);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(self.palette());
        let mut writer = encoder.write_header()?;
        writer.write_chunk(png::chunk::IDAT, &self.compressed_rows()?)?;
        writer.finish()?;
        Ok(bytes)
    }

    fn compressed_rows(&self) -> io::Result<Vec<u8>> {
        COMPRESSOR.with_borrow_mut(|compressor| {
            for row in self.indices.chunks(self.indices.width() as usize) {
                compressor.write_all(&[NO_FILTER])?;
                compressor.write_all(row)?;
            }
            compressor.reset(Vec::new())
        })
    }

    fn pixel(&self, at: Xy) -> (i32, i32) {
        let pixel = at * self.scale;
        (pixel.x.round() as i32, pixel.y.round() as i32)
    }

    #[inline(always)]
    fn span_pixels(&mut self, span: &Span, (left, top): (i32, i32)) -> &mut [u8] {
        let x = left + i32::from(span.x);
        let row = self.clipped(top + i32::from(span.y), x..x + span.pixels.len() as i32);
        &mut (*self.indices)[row]
    }

    fn blend(
        &mut self,
        edges: &[Edge],
        (left, top): (i32, i32),
        mut mix: impl FnMut(&mut Palette, u8, &Edge) -> u8,
    ) {
        let (width, height) = self.indices.dimensions();
        let indices: &mut [u8] = &mut self.indices;
        for edge in edges {
            // A negative coordinate wraps to a large one, so it is clipped too.
            let x = (left + i32::from(edge.x)) as u32;
            let y = (top + i32::from(edge.y)) as u32;
            if x < width && y < height {
                let pixel = &mut indices[(y * width + x) as usize];
                *pixel = mix(&mut self.palette, *pixel, edge);
            }
        }
    }

    /// Returns the range of indices for the visible part of those columns in row `y`.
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
