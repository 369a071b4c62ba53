//! A tournament's table and bracket. Each holds only as much as reads on a phone.

use super::captions::Captions;
use super::paint::{Canvas, Text, xy};
use super::theme::{CREAM, DARK, GOLD, Ink, MUTED, PANEL};

const WIDTH: f32 = 800.0;
const MARGIN: f32 = 20.0;
/// This size is 11 px on a phone.
const SMALLEST: f32 = 30.0;
const HEADING: f32 = 84.0;
const ROW: f32 = 68.0;
const LINE: f32 = 58.0;
/// This gap separates two matches, and two stages.
const GAP: f32 = 26.0;

#[derive(Clone, Debug)]
pub struct Table {
    pub title: String,
    /// `points` and `tiebreak` are the headings of the two columns of figures.
    pub points: String,
    pub tiebreak: String,
    pub rows: Vec<TableRow>,
}

#[derive(Clone, Debug)]
pub struct TableRow {
    pub place: Option<usize>,
    pub name: String,
    pub points: String,
    pub tiebreak: String,
    pub emphasis: Emphasis,
}

#[derive(Clone, Debug)]
pub struct Bracket {
    /// Each stage has half the lines of the one before.
    pub stages: Vec<BracketStage>,
    pub note: Option<String>,
}

#[derive(Clone, Debug)]
pub struct BracketStage {
    pub heading: String,
    /// Each match has two lines.
    pub lines: Vec<Option<BracketLine>>,
}

#[derive(Clone, Debug)]
pub struct BracketLine {
    pub name: String,
    /// A person's name may be cut short, but a caption that replaces one must fit.
    pub is_caption: bool,
    pub emphasis: Emphasis,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Emphasis {
    /// The player leads the table, or won the match.
    Leader,
    Plain,
    Out,
}

impl Emphasis {
    fn ink(self) -> Ink {
        match self {
            Self::Leader => GOLD,
            Self::Plain => CREAM,
            Self::Out => MUTED,
        }
    }
}

impl Table {
    pub const MOST_ROWS: usize = 8;
}

impl Bracket {
    pub const MOST_STAGES: usize = 3;
}

pub fn table_png(table: &Table, captions: &Captions) -> Vec<u8> {
    let height = HEADING + ROW * table.rows.len() as f32 + MARGIN;
    let canvas = &mut Canvas::new(xy(WIDTH, height), 1.0, DARK);
    let (points_x, tiebreak_x, y) = (530.0, 695.0, HEADING / 2.0);
    let style = Text::left(40.0, CREAM).within(420.0, 76.0);
    captions.write_text(canvas, &table.title, style, xy(MARGIN + 14.0, y));
    for (heading, x, room) in [
        (&table.points, points_x, 140.0),
        (&table.tiebreak, tiebreak_x, 176.0),
    ] {
        let style = Text::centred(SMALLEST, MUTED).within(room, 76.0);
        captions.write_text(canvas, heading, style, xy(x, y));
    }
    for (index, row) in table.rows.iter().enumerate() {
        let top = HEADING + ROW * index as f32;
        canvas.fill_box(xy(MARGIN, top), xy(WIDTH - MARGIN, top + ROW - 6.0), PANEL);
        let y = top + ROW / 2.0 - 3.0;
        let ink = row.emphasis.ink();
        let place = row.place.map_or("-".to_owned(), |it| it.to_string());
        Text::centred(38.0, MUTED).write(canvas, xy(62.0, y), &place);
        let name = Text::left(38.0, ink).within(360.0, 46.0).at_least(SMALLEST);
        name.fit(canvas, xy(108.0, y), &row.name);
        Text::centred(38.0, ink).write(canvas, xy(points_x, y), &row.points);
        Text::centred(34.0, MUTED).write(canvas, xy(tiebreak_x, y), &row.tiebreak);
    }
    canvas.png()
}

pub fn bracket_png(bracket: &Bracket, captions: &Captions) -> Vec<u8> {
    let first_stage = bracket.stages.first();
    let matches = first_stage.map_or(1, |stage| stage.lines.len() / 2);
    let tall = matches as f32 * (2.0 * LINE + GAP);
    let note = if bracket.note.is_some() { LINE } else { 0.0 };
    let canvas = &mut Canvas::new(xy(WIDTH, HEADING + tall + note), 1.0, DARK);
    let step = (WIDTH - 2.0 * MARGIN + GAP) / bracket.stages.len().max(1) as f32;
    let width = step - GAP;
    for (column, stage) in bracket.stages.iter().enumerate() {
        let left = MARGIN + step * column as f32;
        let style = Text::centred(32.0, MUTED).within(width, 76.0);
        let at = xy(left + width / 2.0, HEADING / 2.0);
        captions.write_text(canvas, &stage.heading, style, at);
        let spacing = tall / (stage.lines.len() / 2) as f32;
        for (index, pair) in stage.lines.chunks(2).enumerate() {
            let middle = HEADING - GAP / 2.0 + spacing * (index as f32 + 0.5);
            if column > 0 {
                draw_fork(canvas, left, middle, spacing / 4.0);
            }
            for (line, top) in pair.iter().zip([middle - LINE, middle + 2.0]) {
                canvas.fill_box(xy(left, top), xy(left + width, top + LINE - 2.0), PANEL);
                let Some(line) = line else { continue };
                let style = Text::left(36.0, line.emphasis.ink()).within(width - 24.0, 44.0);
                let at = xy(left + 12.0, top + LINE / 2.0);
                match line.is_caption {
                    true => captions.write_text(canvas, &line.name, style, at),
                    false => _ = style.at_least(SMALLEST).fit(canvas, at, &line.name),
                }
            }
        }
    }
    if let Some(note) = &bracket.note {
        let style = Text::centred(SMALLEST, MUTED).within(WIDTH - 2.0 * MARGIN, LINE);
        let at = xy(WIDTH / 2.0, HEADING + tall + LINE / 3.0);
        captions.write_text(canvas, note, style, at);
    }
    canvas.png()
}

/// Draws the lines that join two matches, `reach` above and below, to the match at `left`.
fn draw_fork(canvas: &mut Canvas, left: f32, middle: f32, reach: f32) {
    let (stem, half) = (left - GAP / 2.0, 2.0);
    let (top, bottom) = (middle - reach - half, middle + reach + half);
    canvas.fill_box(xy(stem - half, top), xy(stem + half, bottom), MUTED);
    for (from, to, y) in [
        (left - GAP, stem, middle - reach),
        (left - GAP, stem, middle + reach),
        (stem, left, middle),
    ] {
        canvas.fill_box(xy(from, y - half), xy(to, y + half), MUTED);
    }
}
