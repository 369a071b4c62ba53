//! Text in the embedded fonts, and fitting it to its room.

use std::convert::Infallible;
use std::sync::{Arc, LazyLock};

use ab_glyph::{Font, FontRef, PxScaleFont, ScaleFont};
use foxgeese_engine::fold;
use image::{Rgba, RgbaImage};
use imageproc::drawing::draw_text_mut;
use quick_cache::sync::Cache;
use unicode_security::skeleton;

use super::canvas::Canvas;
use super::shape::{Xy, xy};
use super::sprite::Sprite;
use crate::render::theme::Ink;

/// A letter uses the first font that has it. `assets/fonts/subset.sh` makes the fonts.
static FONTS: LazyLock<[FontRef<'static>; 2]> = LazyLock::new(|| {
    let files: [&[u8]; 2] = [
        include_bytes!("../../../../assets/fonts/Nunito-ExtraBold.ttf"),
        include_bytes!("../../../../assets/fonts/MPLUSRounded1c-ExtraBold.ttf"),
    ];
    files.map(|file| FontRef::try_from_slice(file).expect("the embedded fonts are valid"))
});
/// Glyphs are cached by letter and by pixels per em.
static GLYPHS: LazyLock<Cache<(char, u16), Arc<Sprite>>> = LazyLock::new(|| Cache::new(2048));

/// A Latin capital is this many ems high.
const CAP_HEIGHT: f32 = 0.705;
/// Wrapped lines are this many ems apart.
const LINE_HEIGHT: f32 = 1.1;
/// Text shrinks no further than this, which is 7.5 px in a diagram 300 px high.
const SMALLEST_SIZE: f32 = 20.0;
/// This many ems of a name are drawn even in a bracket, which has the least room.
const ALWAYS_DRAWN: f32 = 6.0;

/// Why a text was not drawn whole.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Misfit {
    /// The text did not fit even at the smallest size, so it was cut short with an ellipsis.
    TooLong(String),
    /// The fonts lack this letter, so it was left out.
    NoGlyph(char),
}

/// A style of writing. Text is placed by the middle of its capitals' height.
#[derive(Clone, Copy)]
pub struct Text {
    size: f32,
    ink: Ink,
    /// This fraction of the line lies to the left of its position.
    alignment: f32,
    room: Xy,
    smallest_size: f32,
}

impl Text {
    pub const fn left(size: f32, ink: Ink) -> Self {
        Self {
            size,
            ink,
            alignment: 0.0,
            room: xy(f32::INFINITY, f32::INFINITY),
            smallest_size: SMALLEST_SIZE,
        }
    }

    pub const fn centred(size: f32, ink: Ink) -> Self {
        Self::left(size, ink).aligned(0.5)
    }

    pub const fn right(size: f32, ink: Ink) -> Self {
        Self::left(size, ink).aligned(1.0)
    }

    const fn aligned(self, alignment: f32) -> Self {
        Self { alignment, ..self }
    }

    pub const fn within(self, width: f32, height: f32) -> Self {
        let room = xy(width, height);
        Self { room, ..self }
    }

    /// The text is cut short rather than drawn smaller than this.
    pub const fn at_least(self, smallest_size: f32) -> Self {
        Self {
            smallest_size,
            ..self
        }
    }

    /// Writes one line that is known to fit, such as notation.
    pub fn write(self, canvas: &mut Canvas, at: Xy, text: &str) {
        self.write_line(canvas, at, text, (self.size * canvas.scale()).round());
    }

    /// Writes as large as the room allows, on several lines if it is high enough for them.
    pub fn fit(self, canvas: &mut Canvas, at: Xy, text: &str) -> Vec<Misfit> {
        let (known, unknown): (String, String) = text
            .chars()
            .partition(|&letter| letter == '\n' || has_glyph(letter));
        let mut misfits: Vec<Misfit> = unknown.chars().map(Misfit::NoGlyph).collect();
        let scale = canvas.scale();
        let mut em = (self.size * scale).round();
        let lines = loop {
            let room = self.room * (scale / em);
            let (width, most) = (room.x, (room.y / LINE_HEIGHT) as usize);
            let lines = wrap_evenly(&known, width);
            if lines.len() <= most && widest(&lines) <= width {
                break lines;
            }
            if em <= (self.smallest_size * scale).round() {
                misfits.push(Misfit::TooLong(text.to_owned()));
                break truncate(lines, width, most);
            }
            em -= 1.0;
        };
        for (row, line) in lines.iter().enumerate() {
            let below = (row as f32 - (lines.len() - 1) as f32 / 2.0) * em * LINE_HEIGHT / scale;
            self.write_line(canvas, at + xy(0.0, below), line, em);
        }
        misfits
    }

    fn write_line(self, canvas: &mut Canvas, at: Xy, line: &str, em: f32) {
        let units = em / canvas.scale();
        let mut x = at.x - width(line) * units * self.alignment;
        for letter in line.chars() {
            let prepare = || Ok::<_, Infallible>(Arc::new(glyph(letter, em)));
            let Ok(glyph) = GLYPHS.get_or_insert_with(&(letter, em as u16), prepare);
            canvas.draw_silhouette(&glyph, xy(x, at.y), self.ink);
            x += advance(letter) * units;
        }
    }
}

/// Returns a person's name without the emoji and other marks that the fonts lack.
/// It returns `None` if they lack any of its letters, because the rest would be another name.
pub fn drawable_name(name: &str) -> Option<String> {
    let (kept, lacking): (String, String) = name.chars().partition(|&letter| has_glyph(letter));
    let has_letters = |text: &str| text.contains(char::is_alphanumeric);
    (has_letters(&kept) && !has_letters(&lacking)).then(|| kept.trim().to_owned())
}

/// Whether a reader could mistake one [`drawable_name`] for the other, even if both are cut short.
pub fn look_alike(one: &str, other: &str) -> bool {
    let start = |name: &str| {
        let mut start = name.to_owned();
        while width(&start) > ALWAYS_DRAWN && start.pop().is_some() {}
        start.retain(char::is_alphanumeric);
        start
    };
    let (one, other) = (start(one), start(other));
    fold(&one) == fold(&other) || skeleton(&one).eq(skeleton(&other))
}

fn has_glyph(letter: char) -> bool {
    font_with(letter).is_some()
}

fn font_with(letter: char) -> Option<&'static FontRef<'static>> {
    FONTS.iter().find(|font| font.glyph_id(letter).0 != 0)
}

/// Returns the letter's font at `em` pixels per em.
fn scaled(letter: char, em: f32) -> PxScaleFont<&'static FontRef<'static>> {
    let font = font_with(letter).unwrap_or(&FONTS[0]);
    let line_height = font.height_unscaled() / font.units_per_em().unwrap_or(1.0);
    font.as_scaled(em * line_height)
}

/// The sprite's anchor is at its left, halfway up a capital.
fn glyph(letter: char, em: f32) -> Sprite {
    let font = scaled(letter, em);
    let overhang = em as i16 / 4 + 1;
    let width = (advance(letter) * em) as u32 + 2 * overhang as u32;
    let mut image = RgbaImage::new(width, font.height() as u32 + 1);
    let (white, text, x) = (Rgba([u8::MAX; 4]), letter.to_string(), overhang.into());
    draw_text_mut(&mut image, white, x, 0, font.scale, font.font, &text);
    let middle = font.ascent() - em * CAP_HEIGHT / 2.0;
    Sprite::new(&image, (overhang, middle.round() as i16), Vec::new())
}

/// This width is in ems, as are all the widths below.
fn advance(letter: char) -> f32 {
    let font = scaled(letter, 1.0);
    font.h_advance(font.glyph_id(letter))
}

fn width(line: &str) -> f32 {
    line.chars().map(advance).sum()
}

fn widest(lines: &[String]) -> f32 {
    lines.iter().map(|line| width(line)).fold(0.0, f32::max)
}

/// A word that is wider than `room` gets a line of its own. A no-break space joins two words.
fn wrap(text: &str, room: f32) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_ascii_whitespace() {
        match lines.last_mut() {
            Some(line) if width(line) + advance(' ') + width(word) <= room => {
                line.extend([" ", word])
            }
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}

/// Makes as few lines as [`wrap`] does, but as narrow as possible, so that no word is left alone.
fn wrap_evenly(text: &str, room: f32) -> Vec<String> {
    let mut lines = wrap(text, room);
    while lines.len() > 1 {
        let narrower = wrap(text, room.min(widest(&lines) - 0.01));
        if narrower.len() > lines.len() || narrower == lines {
            break;
        }
        lines = narrower;
    }
    lines
}

fn truncate(mut lines: Vec<String>, room: f32, most: usize) -> Vec<String> {
    let rest = lines.split_off(lines.len().min(most).saturating_sub(1));
    lines.push(rest.join(" "));
    for line in lines.iter_mut().filter(|line| width(line) > room) {
        while width(line) + advance('…') > room && line.pop().is_some() {}
        line.push('…');
    }
    lines
}
