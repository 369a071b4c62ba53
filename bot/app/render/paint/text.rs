//! One line of text in the embedded font.

use std::sync::{Arc, LazyLock};

use ab_glyph::{Font, FontRef, ScaleFont};
use image::{Rgba, RgbaImage};
use imageproc::drawing::draw_text_mut;

use super::{Cache, Canvas, Sprite, Xy, xy};
use crate::render::theme::Ink;

static FONT: LazyLock<FontRef<'static>> = LazyLock::new(|| {
    FontRef::try_from_slice(include_bytes!(
        "../../../../assets/fonts/Nunito-ExtraBold.ttf"
    ))
    .expect("the embedded font is valid")
});
static GLYPHS: Cache<(char, u16), Glyph> = Cache::new(512);

/// The font's line height and the height of its capitals, in ems.
const LINE_HEIGHT: f32 = 1.364;
const CAP_HEIGHT: f32 = 0.705;

struct Glyph {
    /// Anchored at its left, halfway up a capital.
    sprite: Sprite,
    advance: f32,
}

impl Glyph {
    fn new(letter: char, em: u16) -> Self {
        let font = FONT.as_scaled(f32::from(em) * LINE_HEIGHT);
        let advance = font.h_advance(font.glyph_id(letter));
        let overhang = em / 8 + 1;
        let width = advance as u32 + 2 * u32::from(overhang);
        let mut image = RgbaImage::new(width, font.height() as u32 + 1);
        let (white, text) = (Rgba([u8::MAX; 4]), letter.to_string());
        draw_text_mut(
            &mut image,
            white,
            overhang.into(),
            0,
            font.scale,
            font.font,
            &text,
        );
        let middle = font.ascent() - f32::from(em) * CAP_HEIGHT / 2.0;
        let sprite = Sprite::new(&image, (overhang as i16, middle.round() as i16), Vec::new());
        Self { sprite, advance }
    }
}

/// A style of writing. Text is placed by the middle of its capitals' height.
#[derive(Clone, Copy)]
pub struct Text {
    size: f32,
    ink: Ink,
    /// The share of the line that lies left of its place.
    alignment: f32,
}

impl Text {
    pub const fn centred(size: f32, ink: Ink) -> Self {
        Self {
            size,
            ink,
            alignment: 0.5,
        }
    }

    pub const fn left(size: f32, ink: Ink) -> Self {
        Self {
            size,
            ink,
            alignment: 0.0,
        }
    }

    pub const fn right(size: f32, ink: Ink) -> Self {
        Self {
            size,
            ink,
            alignment: 1.0,
        }
    }

    pub fn write(self, canvas: &mut Canvas, at: Xy, text: &str) {
        let scale = canvas.scale();
        let em = (self.size * scale).round() as u16;
        let glyph = |letter: char| GLYPHS.get((letter, em), || Glyph::new(letter, em));
        let glyphs: Vec<Arc<Glyph>> = text.chars().map(glyph).collect();
        let width: f32 = glyphs.iter().map(|glyph| glyph.advance / scale).sum();
        let mut x = at.x - width * self.alignment;
        for glyph in glyphs {
            canvas.stencil(&glyph.sprite, xy(x, at.y), self.ink);
            x += glyph.advance / scale;
        }
    }
}
