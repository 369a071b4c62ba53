//! A finished round: who stood better at each move, under the board in question.

use foxgeese_engine::Side;

use super::board::{self, SIZE};
use super::chart::Chart;
use super::paint::{Canvas, Shape, Text, Xy, xy};
use super::scene::Scene;
use super::theme::{CREAM, GHOST, GOLD, MUTED, NIGHT, PANEL};

/// Low enough for board, graph, footer and buttons to share the screen of a phone.
const GRAPH_HEIGHT: f32 = 200.0;
const MARGIN: f32 = 12.0;

#[derive(Clone, Debug, PartialEq)]
pub struct ReviewScene {
    /// After each ply, start first: from 1, the geese win, to -1, the fox wins.
    pub balance: Vec<f32>,
    /// An index into `balance`.
    pub marked_ply: Option<usize>,
    pub board: Scene,
}

pub fn review_png(review: &ReviewScene) -> Vec<u8> {
    let mut canvas = Canvas::new(SIZE as u32, (SIZE + GRAPH_HEIGHT) as u32, NIGHT);
    board::draw_scenery(&mut canvas, review.board.rule_set);
    board::draw_scene(&mut canvas, &review.board);
    canvas.set_view(xy(0.0, SIZE), 1.0);
    draw_graph(&mut canvas, review, xy(SIZE, GRAPH_HEIGHT));
    canvas.png()
}

fn draw_graph(canvas: &mut Canvas, review: &ReviewScene, size: Xy) {
    let card = size - xy(2.0 * MARGIN, 2.0 * MARGIN);
    canvas.fill(&Shape::rounded_box(size * 0.5, card, 26.0), PANEL);
    let (top_left, bottom_right) = (xy(124.0, 72.0), size - xy(40.0, 28.0));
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
        review.board.colours.piece(Side::Geese),
        review.board.colours.piece(Side::Fox),
    );
    geese.draw(canvas, xy(68.0, chart.y(0.5)), 0.5);
    fox.draw(canvas, xy(68.0, chart.y(-0.65)), 0.5);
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
