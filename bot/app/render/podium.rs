//! The top three of a month or a tournament.

use foxgeese_engine::Side;

use super::captions::Captions;
use super::paint::{Canvas, Shape, Text, Xy, drawable_name, xy};
use super::pieces::Piece;
use super::theme::{BRONZE, CREAM, DARK, GOLD, Ink, MUTED, PANEL, SILVER};
use crate::settings::Colour;

const SIZE: Xy = xy(800.0, 660.0);
const FLOOR: f32 = 630.0;
/// The floor grows by this much to hold the count of those who are not drawn.
const ROOM_FOR_MORE: f32 = 36.0;
const STEP_WIDTH: f32 = 244.0;
/// The winner stands in the middle.
const COLUMNS: [f32; 3] = [400.0, 146.0, 654.0];
/// This size is 11 px on a phone.
const SMALLEST_NAME: f32 = 30.0;

#[derive(Clone, Debug)]
pub struct Podium {
    pub title: String,
    pub subtitle: String,
    /// The best step comes first. Only [`Podium::STEPS`] are drawn.
    pub steps: Vec<PodiumStep>,
    /// This text, such as "and 2 more", counts those who share the last place and are not drawn.
    pub more: Option<String>,
}

impl Podium {
    pub const STEPS: usize = COLUMNS.len();
}

#[derive(Clone, Debug)]
pub struct PodiumStep {
    /// Places start at 1. Players who share a place stand equally high.
    pub place: u32,
    /// Only a [`drawable_name`] is drawn, so the message has to name each player too.
    pub name: String,
    /// The score is a few letters, such as "7 wins".
    pub score: String,
}

pub fn podium_png(podium: &Podium, captions: &Captions) -> Vec<u8> {
    let size = SIZE + xy(0.0, podium.more.as_ref().map_or(0.0, |_| ROOM_FOR_MORE));
    let canvas = &mut Canvas::new(size, 1.0, DARK);
    let style = Text::centred(60.0, CREAM).within(740.0, 76.0);
    captions.write_text(canvas, &podium.title, style, xy(SIZE.x / 2.0, 60.0));
    let style = Text::centred(36.0, MUTED).within(740.0, 46.0);
    captions.write_text(canvas, &podium.subtitle, style, xy(SIZE.x / 2.0, 122.0));
    for (index, x) in COLUMNS.into_iter().enumerate() {
        match podium.steps.get(index) {
            Some(step) => draw_step(canvas, step, x, captions),
            None => draw_block(canvas, x, step_style(index as u32 + 1).0, PANEL),
        }
    }
    canvas.fill_box(xy(0.0, FLOOR), size, PANEL);
    if let Some(more) = &podium.more {
        let style = Text::centred(38.0, CREAM).within(STEP_WIDTH, size.y - FLOOR);
        let at = xy(COLUMNS[Podium::STEPS - 1], (FLOOR + size.y) / 2.0);
        captions.write_text(canvas, more, style, at);
    }
    canvas.png()
}

/// Returns the top of a place's step, and its colour.
fn step_style(place: u32) -> (f32, Ink) {
    match place {
        ..=1 => (400.0, GOLD),
        2 => (448.0, SILVER),
        _ => (484.0, BRONZE),
    }
}

fn draw_step(canvas: &mut Canvas, step: &PodiumStep, x: f32, captions: &Captions) {
    let (top, ink) = step_style(step.place);
    draw_block(canvas, x, top, ink);
    let middle = (top + FLOOR) / 2.0;
    Text::centred(80.0, DARK).write(canvas, xy(x, middle - 24.0), &step.place.to_string());
    let style = Text::centred(38.0, DARK).within(STEP_WIDTH - 20.0, 50.0);
    captions.write_text(canvas, &step.score, style, xy(x, middle + 42.0));

    let (side, colour, above) = match step.place {
        ..=1 => (Side::Fox, Colour::Orange, 48.0),
        _ => (Side::Geese, Colour::White, 67.0),
    };
    Piece { side, colour }.draw(canvas, xy(x, top - above), 1.5);
    if let Some(name) = drawable_name(&step.name) {
        let style = Text::centred(48.0, CREAM).within(STEP_WIDTH - 4.0, 84.0);
        // A long name is cut short, because the message shows it whole.
        let style = style.at_least(SMALLEST_NAME);
        style.fit(canvas, xy(x, top - 190.0), &name);
    }
}

/// The floor hides the block's lower corners.
fn draw_block(canvas: &mut Canvas, x: f32, top: f32, ink: Ink) {
    let size = xy(STEP_WIDTH, SIZE.y - top);
    let block = Shape::rounded_box(xy(x, top + size.y / 2.0), size, 16.0);
    canvas.fill(&block, ink);
}
