//! A player's rating over their rated rounds.

use super::captions::{Caption, Captions};
use super::chart::Chart;
use super::paint::{Canvas, Shape, Text, Xy, xy};
use super::theme::{ADVICE, CREAM, DARK, FAINT, FIELD_DARK, GOLD, LOSS, MUTED};

const SIZE: Xy = xy(800.0, 480.0);
const TOP_LEFT: Xy = xy(128.0, 136.0);
const BOTTOM_RIGHT: Xy = xy(756.0, 404.0);
const LABEL_SIZE: f32 = 28.0;
/// No real rating comes near this limit. It keeps the labels short and the arithmetic finite.
const LIMIT: f64 = 9999.0;
/// Up to this many ratings each get a dot.
const MAX_DOTS: usize = 25;

/// `ratings` are the rating before the first rated round, and after each.
pub fn rating_png(ratings: &[f64], captions: &Captions) -> Vec<u8> {
    let finite = ratings.iter().filter(|rating| rating.is_finite());
    let ratings: Vec<f64> = finite.map(|rating| rating.clamp(-LIMIT, LIMIT)).collect();
    let canvas = &mut Canvas::new(SIZE, 1.0, DARK);
    if let (Some(&first), Some(&last)) = (ratings.first(), ratings.last()) {
        let (rounds, change) = (ratings.len() - 1, rounded(last) - rounded(first));
        let style = Text::left(56.0, CREAM).within(410.0, 70.0);
        captions.write(
            canvas,
            Caption::Rating(rounded(last)),
            style,
            xy(40.0, 64.0),
        );
        if rounds > 0 {
            let style = Text::right(36.0, if change < 0 { LOSS } else { ADVICE });
            let (style, at) = (style.within(290.0, 70.0), xy(BOTTOM_RIGHT.x + 6.0, 71.0));
            captions.write(canvas, Caption::RatingChange(change), style, at);
        }
        let style = Text::centred(LABEL_SIZE, MUTED).within(620.0, 46.0);
        let below = xy((TOP_LEFT.x + BOTTOM_RIGHT.x) / 2.0, BOTTOM_RIGHT.y + 40.0);
        captions.write(canvas, Caption::RatedRounds(rounds), style, below);
        draw_plot(canvas, &ratings, last);
    } else {
        let style = Text::centred(44.0, MUTED).within(720.0, 200.0);
        captions.write(canvas, Caption::RatedRounds(0), style, SIZE * 0.5);
    }
    canvas.png()
}

fn draw_plot(canvas: &mut Canvas, ratings: &[f64], last: f64) {
    let gridlines = gridlines(ratings);
    let (low, high) = (gridlines[0], gridlines[gridlines.len() - 1]);
    let chart = Chart::new(TOP_LEFT, BOTTOM_RIGHT, (low, high), ratings);
    chart.draw_area(canvas, low, FIELD_DARK, FIELD_DARK);
    for level in gridlines {
        chart.draw_gridline(canvas, level, FAINT);
        let beside = xy(TOP_LEFT.x - 20.0, chart.y(level));
        Text::right(LABEL_SIZE, MUTED).write(canvas, beside, &rounded(level).to_string());
    }
    chart.draw_line(canvas, 6.0, GOLD);
    if ratings.len() <= MAX_DOTS {
        for (index, &rating) in ratings.iter().enumerate() {
            canvas.fill(&Shape::disc(chart.place(index, rating), 8.0), GOLD);
        }
    }
    let now = chart.place(ratings.len() - 1, last);
    canvas.fill(&Shape::disc(now, 15.0), GOLD);
    canvas.fill(&Shape::disc(now, 8.0), DARK);
}

/// Returns two to five evenly spaced round values, with all the ratings strictly between the outer two.
fn gridlines(ratings: &[f64]) -> Vec<f64> {
    let low = ratings.iter().copied().fold(LIMIT, f64::min) - 1.0;
    let high = ratings.iter().copied().fold(-LIMIT, f64::max) + 1.0;
    let span = |step: f64| ((low / step).floor() as i32, (high / step).ceil() as i32);
    let step = [25.0, 50.0, 100.0, 200.0, 250.0, 500.0, 1000.0, 2000.0]
        .into_iter()
        .find(|&step| span(step).1 - span(step).0 <= 4)
        .unwrap_or(5000.0);
    let (first, last) = span(step);
    (first..=last).map(|it| f64::from(it) * step).collect()
}

fn rounded(value: f64) -> i64 {
    value.round() as i64
}
