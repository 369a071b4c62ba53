//! A finished round: who stood better at each move, under the board or boards in question.

use foxgeese_engine::Side;

use super::board::{self, SIZE, SMALL};
use super::chart::Chart;
use super::paint::{Canvas, Shape, Text, Xy, xy};
use super::scene::{Colours, Scene};
use super::theme::{ADVICE, CREAM, GHOST, GOLD, Ink, LOSS, MUTED, NIGHT, PANEL};

const GRAPH_HEIGHT: f32 = 270.0;
const CAPTION_HEIGHT: f32 = 92.0;
const MARGIN: f32 = 12.0;

#[derive(Clone, Debug, PartialEq)]
pub struct ReviewScene {
    /// After each ply, start first: from 1, the geese win, to -1, the fox wins.
    pub balance: Vec<f32>,
    pub colours: Colours,
    /// An index into `balance`.
    pub marked_ply: Option<usize>,
    pub boards: Boards,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Boards {
    /// A step through the moves.
    One(Scene),
    /// The deciding move beside the better one. Give each the position before the move, and the
    /// move as its `arrow`, which the caption then names.
    Compared { played: Scene, better: Scene },
}

pub fn review_png(review: &ReviewScene) -> Vec<u8> {
    let small = SIZE * SMALL;
    let above = match review.boards {
        Boards::One(_) => xy(SIZE, SIZE),
        Boards::Compared { .. } => xy(2.0 * small + 3.0 * MARGIN, CAPTION_HEIGHT + small + MARGIN),
    };
    let mut canvas = Canvas::new(above.x as u32, (above.y + GRAPH_HEIGHT) as u32, NIGHT);
    match &review.boards {
        Boards::One(scene) => {
            board::draw_scenery(&mut canvas, scene.rule_set);
            board::draw_scene(&mut canvas, scene);
        }
        Boards::Compared { played, better } => {
            draw_captioned(&mut canvas, played, MARGIN, "Played", LOSS);
            draw_captioned(&mut canvas, better, small + 2.0 * MARGIN, "Better", ADVICE);
        }
    }
    canvas.set_view(xy(0.0, above.y), 1.0);
    draw_graph(&mut canvas, review, xy(above.x, GRAPH_HEIGHT));
    canvas.png()
}

fn draw_captioned(canvas: &mut Canvas, scene: &Scene, left: f32, caption: &str, ink: Ink) {
    canvas.set_view(xy(left, CAPTION_HEIGHT), SMALL);
    board::draw_scenery(canvas, scene.rule_set);
    board::draw_position(canvas, scene, ink);
    let words = match scene.arrow {
        Some(shown) => format!("{caption} {}", board::in_short(shown)),
        None => caption.to_owned(),
    };
    Text::centred(80.0, ink).write(canvas, xy(SIZE / 2.0, -66.0), &words);
}

fn draw_graph(canvas: &mut Canvas, review: &ReviewScene, size: Xy) {
    let card = size - xy(2.0 * MARGIN, 2.0 * MARGIN);
    canvas.fill(&Shape::rounded_box(size * 0.5, card, 26.0), PANEL);
    let (top_left, bottom_right) = (xy(124.0, 72.0), size - xy(40.0, 32.0));
    Text::left(30.0, MUTED).write(canvas, xy(36.0, 42.0), "Who stood better");

    let bounded = |value: &f32| {
        if value.is_nan() {
            0.0
        } else {
            value.clamp(-1.0, 1.0).into()
        }
    };
    let balance: Vec<f64> = review.balance.iter().map(bounded).collect();
    let chart = Chart::new(top_left, bottom_right, (-1.0, 1.0), &balance);
    let (geese, fox) = (
        review.colours.piece(Side::Geese),
        review.colours.piece(Side::Fox),
    );
    geese.draw(canvas, xy(68.0, chart.y(0.5)), 0.7);
    fox.draw(canvas, xy(68.0, chart.y(-0.65)), 0.7);
    for level in [-1.0, 1.0] {
        chart.draw_level(canvas, level, GHOST);
    }
    chart.draw_area(canvas, 0.0, geese.chart_ink(), fox.chart_ink());
    chart.draw_level(canvas, 0.0, MUTED);
    chart.draw_line(canvas, 4.0, CREAM);

    let Some((ply, &value)) = review
        .marked_ply
        .and_then(|ply| Some((ply, balance.get(ply)?)))
    else {
        return;
    };
    let words = if ply == 0 {
        "Start".to_owned()
    } else {
        format!("Move {ply}")
    };
    Text::right(30.0, GOLD).write(canvas, xy(bottom_right.x, 42.0), &words);
    let mark = chart.place(ply, value);
    let cursor = || {
        Shape::line(xy(mark.x, top_left.y), xy(mark.x, bottom_right.y), 5.0)
            .union(Shape::disc(mark, 11.0))
    };
    canvas.fill(&cursor().grown(3.0), NIGHT);
    canvas.fill(&cursor(), GOLD);
}
