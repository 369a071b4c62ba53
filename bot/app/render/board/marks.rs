//! What is marked on the board: the last moves, the picked piece and a suggested move.

use std::f32::consts::TAU;

use foxgeese_engine::Move;

use super::layout::{SPOT, centre};
use crate::render::paint::{Canvas, Shape, Xy, xy};
use crate::render::scene::Scene;
use crate::render::theme::{CAPTURE, CREAM, GOLD, Ink, NIGHT, STEP, TRAIL};

/// The radius of the disc under a marked piece.
const HALO: f32 = 51.0;

pub fn draw_last_moves(canvas: &mut Canvas, scene: &Scene) {
    for (_, played) in scene.last_moves() {
        for hop in played.hops() {
            canvas.fill(&Shape::line(centre(hop.from), centre(hop.to), 44.0), TRAIL);
        }
        canvas.fill(&Shape::disc(centre(played.from()), SPOT + 11.0), TRAIL);
        canvas.fill(&Shape::disc(centre(played.to()), HALO), TRAIL);
    }
    for (_, played) in scene.last_moves() {
        for hop in played.hops() {
            let (from, to) = (centre(hop.from), centre(hop.to));
            let way = (to - from).unit();
            let gap = if hop.to == played.to() {
                42.0
            } else {
                SPOT + 7.0
            };
            canvas.fill(&arrow(from, to - way * gap, 10.0, 22.0), GOLD);
        }
    }
}

pub fn draw_selection(canvas: &mut Canvas, scene: &Scene) {
    let Some(selection) = &scene.selection else {
        return;
    };
    let at = centre(selection.piece);
    for (destinations, ink) in [(&selection.steps, STEP), (&selection.jumps, CAPTURE)] {
        for &destination in destinations {
            canvas.fill(&Shape::line(at, centre(destination), 10.0), ink);
        }
    }
    canvas.fill(&Shape::disc(at, HALO + 4.0), NIGHT);
    canvas.fill(&Shape::disc(at, HALO + 1.0), STEP);
}

/// Lies over the pieces, and keeps clear of the names at both ends.
pub fn draw_arrow(canvas: &mut Canvas, suggested: Move, ink: Ink) {
    for (margin, ink) in [(3.0, NIGHT), (0.0, ink)] {
        for hop in suggested.hops() {
            let (from, to) = (centre(hop.from), centre(hop.to));
            let way = (to - from).unit();
            canvas.fill(
                &arrow(from + way * 38.0, to - way * SPOT, 17.0, 32.0).grown(margin),
                ink,
            );
            canvas.fill(&Shape::disc(to, SPOT + 4.0).outline(7.0).grown(margin), ink);
        }
    }
}

/// Crosses out a point where a goose was taken.
pub fn draw_cross(canvas: &mut Canvas, at: Xy) {
    for (width, ink) in [(19.0, CREAM), (14.0, CAPTURE)] {
        for reach in [xy(27.0, 27.0), xy(27.0, -27.0)] {
            canvas.fill(&Shape::line(at - reach, at + reach, width), ink);
        }
    }
}

/// A star around a disc, so that a jump differs from a step by more than colour.
pub fn burst(at: Xy, radius: f32) -> Shape {
    let corner = |index: u8| {
        let (sin, cos) = (f32::from(index) * TAU / 20.0).sin_cos();
        at + xy(sin, cos)
            * if index.is_multiple_of(2) {
                SPOT + 16.0
            } else {
                SPOT + 5.0
            }
    };
    Shape::polygon(&(0..20).map(corner).collect::<Vec<Xy>>()).grown(radius - SPOT + 1.0)
}

fn arrow(from: Xy, tip: Xy, width: f32, head: f32) -> Shape {
    let way = (tip - from).unit();
    let (neck, barb) = (tip - way * head, way.perpendicular() * (head * 0.7));
    Shape::polygon(&[tip, neck + barb, neck - barb])
        .grown(1.5)
        .union(Shape::line(from, neck, width))
}
