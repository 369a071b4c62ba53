//! A series of values as a line over a box, for the rating plot and the review graph.

use super::paint::{Canvas, Shape, Xy, xy};
use super::theme::Ink;

/// No segment of the line is narrower than this. A longer series is averaged to fit.
const SHORTEST_SEGMENT: f32 = 3.0;

pub struct Chart {
    top_left: Xy,
    bottom_right: Xy,
    low: f64,
    high: f64,
    count: usize,
    line: Vec<Xy>,
}

impl Chart {
    /// The values must be finite, and `low` less than `high`. A single value gives a horizontal line.
    pub fn new(top_left: Xy, bottom_right: Xy, (low, high): (f64, f64), values: &[f64]) -> Self {
        let count = values.len();
        let mut chart = Self {
            top_left,
            bottom_right,
            low,
            high,
            count,
            line: Vec::new(),
        };
        let [first, .., last] = *values else {
            let y = values.first().map(|&value| chart.y(value));
            chart.line.extend(
                y.iter()
                    .flat_map(|&y| [xy(top_left.x, y), xy(bottom_right.x, y)]),
            );
            return chart;
        };
        let between = &values[1..count - 1];
        let segments = ((bottom_right.x - top_left.x) / SHORTEST_SEGMENT) as usize;
        let size = between.len().div_ceil(segments).max(1);
        chart.line.push(chart.place(0, first));
        for (group, values) in between.chunks(size).enumerate() {
            let mean = values.iter().sum::<f64>() / values.len() as f64;
            let middle = 1 + group * size + values.len() / 2;
            chart.line.push(chart.place(middle, mean));
        }
        chart.line.push(chart.place(count - 1, last));
        chart
    }

    pub fn place(&self, index: usize, value: f64) -> Xy {
        let from_end = self.count.saturating_sub(1).saturating_sub(index);
        let share = from_end as f32 / (self.count.max(2) - 1) as f32;
        let x = self.bottom_right.x - share * (self.bottom_right.x - self.top_left.x);
        xy(x, self.y(value))
    }

    pub fn y(&self, value: f64) -> f32 {
        let share = ((value - self.low) / (self.high - self.low)).clamp(0.0, 1.0) as f32;
        self.bottom_right.y - share * (self.bottom_right.y - self.top_left.y)
    }

    pub fn draw_gridline(&self, canvas: &mut Canvas, value: f64, ink: Ink) {
        let y = self.y(value).round();
        let line = Shape::line(xy(self.top_left.x, y), xy(self.bottom_right.x, y), 2.0);
        canvas.fill(&line, ink);
    }

    pub fn draw_line(&self, canvas: &mut Canvas, width: f32, ink: Ink) {
        for segment in self.line.windows(2) {
            canvas.fill(&Shape::line(segment[0], segment[1], width), ink);
        }
    }

    /// Fills between the line and the level of `base`, in one ink above it and another below.
    pub fn draw_area(&self, canvas: &mut Canvas, base: f64, above: Ink, below: Ink) {
        let base = self.y(base);
        for segment in self.line.windows(2) {
            let (from, to) = (segment[0], segment[1]);
            for column in from.x.round() as i32..to.x.round() as i32 {
                let x = column as f32 + 0.5;
                let y = from.y + (to.y - from.y) * ((x - from.x) / (to.x - from.x)).clamp(0.0, 1.0);
                let ink = if y < base { above } else { below };
                canvas.fill_box(xy(x - 0.5, y.min(base)), xy(x + 0.5, y.max(base)), ink);
            }
        }
    }
}
