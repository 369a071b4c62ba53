//! What never changes in a round: the cross, its wooden rim and the lines.

use foxgeese_engine::{Direction, Point, RuleSet};

use super::layout::{MIDDLE, SPACING, centre};
use crate::render::paint::{Canvas, Shape, Xy, distance_to_corner, xy};
use crate::render::theme::{FIELD, FIELD_DARK, LINE, SHADOW, WOOD, WOOD_DARK, WOOD_LIGHT};

/// The rim is this far from the outermost points.
const BORDER: f32 = 60.0;
const RIM: f32 = 10.0;
const LINE_WIDTH: f32 = 6.0;

pub fn draw(canvas: &mut Canvas, rule_set: RuleSet) {
    for (margin, drop, ink) in [
        (RIM + 2.0, 5.0, SHADOW),
        (RIM, 3.0, WOOD_DARK),
        (RIM, -2.0, WOOD_LIGHT),
        (RIM - 1.0, -1.0, WOOD),
        (1.0, -1.0, FIELD_DARK),
        (-1.0, 1.0, FIELD),
    ] {
        canvas.fill(&cross(MIDDLE + xy(0.0, drop), BORDER + margin), ink);
    }
    let rules = rule_set.rules();
    for from in Point::all() {
        let ways = Direction::ALL.into_iter();
        let neighbours = ways.filter_map(|way| rules.line(from, way));
        for to in neighbours.filter(|&to| from < to) {
            canvas.fill(&Shape::line(centre(from), centre(to), LINE_WIDTH), LINE);
        }
    }
}

/// The cross that reaches `margin` beyond the outermost points, with every corner rounded.
fn cross(middle: Xy, margin: f32) -> Shape {
    let (long, short) = (3.0 * SPACING + margin, SPACING + margin);
    let (outer_radius, inner_radius) = (margin - 26.0, BORDER + 26.0 - margin);
    let reach = xy(long, long);
    Shape::new(&[middle - reach, middle + reach], move |at| {
        let (x, y) = ((at.x - middle.x).abs(), (at.y - middle.y).abs());
        let to_tip = distance_to_corner(x.max(y) - long, x.min(y) - short, outer_radius);
        let to_notch = -distance_to_corner(short - x, short - y, inner_radius);
        match x.max(y) > 2.0 * SPACING {
            true => to_tip,
            false => to_notch.max(x.max(y) - long),
        }
    })
}
