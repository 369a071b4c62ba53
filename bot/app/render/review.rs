//! A finished round: who stood better at each move, under the diagram in question.

use foxgeese_engine::Side;

use super::captions::{Caption, Captions};
use super::chart::Chart;
use super::diagram::{self, DIAGRAM_SCALE, SIZE};
use super::paint::{Canvas, Shape, Text, xy};
use super::scene::Scene;
use super::theme::{CREAM, DARK, FAINT, GOLD, MUTED, PANEL};

/// The graph is low enough to share a phone's screen with the diagram, footer and buttons.
const GRAPH_HEIGHT: f32 = 200.0;
const MARGIN: f32 = 12.0;

#[derive(Clone, Debug, PartialEq)]
pub struct ReviewScene {
    /// There is a value for the start and one after each ply. At 1 the geese win, and at -1 the fox wins.
    pub balance: Vec<f32>,
    /// This is an index into `balance`.
    pub marked_ply: Option<usize>,
    pub diagram: Scene,
}

pub fn review_png(review: &ReviewScene, captions: &Captions) -> Vec<u8> {
    let mut canvas = Canvas::new(xy(SIZE, SIZE + GRAPH_HEIGHT), DIAGRAM_SCALE, DARK);
    diagram::draw_background(&mut canvas, review.diagram.rules.rule_set());
    diagram::draw_scene(&mut canvas, &review.diagram, captions);
    draw_graph(&mut canvas, review, captions);
    canvas.png()
}

fn draw_graph(canvas: &mut Canvas, review: &ReviewScene, captions: &Captions) {
    let (start, size) = (xy(0.0, SIZE), xy(SIZE, GRAPH_HEIGHT));
    let card = size - xy(2.0 * MARGIN, 2.0 * MARGIN);
    canvas.fill(&Shape::rounded_box(start + size * 0.5, card, 26.0), PANEL);
    let (top_left, bottom_right) = (start + xy(124.0, 72.0), start + size - xy(40.0, 28.0));
    let (style, heading) = (Text::left(30.0, MUTED), start + xy(36.0, 42.0));
    let style = style.within(470.0, 40.0);
    captions.write(canvas, Caption::WhoStoodBetter, style, heading);

    let bounded = |value: &f32| match value.is_nan() {
        true => 0.0,
        false => value.clamp(-1.0, 1.0).into(),
    };
    let balance: Vec<f64> = review.balance.iter().map(bounded).collect();
    let chart = Chart::new(top_left, bottom_right, (-1.0, 1.0), &balance);
    let [geese, fox] = [Side::Geese, Side::Fox].map(|side| review.diagram.colours.piece(side));
    geese.draw(canvas, xy(68.0, chart.y(0.5)), 0.5);
    fox.draw(canvas, xy(68.0, chart.y(-0.65)), 0.5);
    for level in [-1.0, 1.0] {
        chart.draw_gridline(canvas, level, FAINT);
    }
    chart.draw_area(canvas, 0.0, geese.chart_ink(), fox.chart_ink());
    chart.draw_gridline(canvas, 0.0, MUTED);
    chart.draw_line(canvas, 4.0, CREAM);

    let Some(ply) = review.marked_ply.filter(|&ply| ply < balance.len()) else {
        return;
    };
    let style = Text::right(30.0, GOLD).within(240.0, 40.0);
    let at = xy(bottom_right.x, heading.y);
    captions.write(canvas, Caption::AfterMove(ply), style, at);
    let mark = chart.place(ply, balance[ply]);
    let cursor = || {
        Shape::line(xy(mark.x, top_left.y), xy(mark.x, bottom_right.y), 5.0)
            .union(Shape::disc(mark, 11.0))
    };
    canvas.fill(&cursor().grown(3.0), DARK);
    canvas.fill(&cursor(), GOLD);
}
