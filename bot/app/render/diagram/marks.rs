//! What is marked in a diagram: the last moves, the picked piece, geese in danger and a suggested move.

use foxgeese_engine::Move;

use super::layout::{POINT_RADIUS, centre};
use super::stencil::{Offset, RIM, Stencil};
use crate::render::paint::{Canvas, Xy, xy};
use crate::render::scene::Scene;
use crate::render::theme::{CAPTURE, DARK, GOLD, Ink, PICKED, STEP, TRAIL};

/// A marked piece stands on a disc of this radius.
const HALO: u8 = 51;
/// A warning sign stands over the goose's back, clear of its head and its name.
const WARNING: Xy = xy(-25.0, -33.0);

/// Draws the marks that lie under the points and pieces.
pub fn draw_beneath(canvas: &mut Canvas, scene: &Scene) {
    for (_, played) in scene.last_moves() {
        draw_trail(canvas, played);
    }
    for goose in scene.in_danger {
        Stencil::Disc { radius: HALO }.draw(canvas, centre(goose), CAPTURE);
    }
    if let Some(selection) = &scene.selection {
        let at = centre(selection.piece);
        for &landing in &selection.jumps {
            let offset = Offset::new(selection.piece, landing);
            Stencil::Line { offset, width: 18 }.draw(canvas, at, CAPTURE);
        }
        draw_halo(canvas, at, STEP, PICKED);
    }
    for (_, played) in scene.last_moves() {
        for hop in played.hops() {
            let gap = if hop.to == played.to() {
                40
            } else {
                POINT_RADIUS + 7
            };
            let offset = Offset::new(hop.from, hop.to);
            Stencil::Arrow { offset, gap }.draw(canvas, centre(hop.from), GOLD);
        }
    }
    for (shown, ink) in scene.arrows() {
        draw_halo(canvas, centre(shown.from()), ink, DARK);
    }
}

/// Draws a sign on each goose in danger, so that it differs by more than colour.
pub fn draw_warnings(canvas: &mut Canvas, scene: &Scene) {
    for goose in scene.in_danger {
        let at = centre(goose) + WARNING;
        Stencil::Triangle.draw_rimmed(canvas, at, DARK, GOLD);
        Stencil::Exclamation.draw(canvas, at, DARK);
    }
}

/// Draws a suggested move, which lies over the pieces.
pub fn draw_arrow(canvas: &mut Canvas, suggested: Move, ink: Ink) {
    for (margin, ink) in [(RIM, DARK), (0, ink)] {
        for hop in suggested.hops() {
            let arrow = Stencil::Suggestion(Offset::new(hop.from, hop.to));
            arrow.draw_grown(canvas, centre(hop.from), margin, ink);
        }
    }
}

fn draw_trail(canvas: &mut Canvas, played: Move) {
    for hop in played.hops() {
        let offset = Offset::new(hop.from, hop.to);
        Stencil::Line { offset, width: 44 }.draw(canvas, centre(hop.from), TRAIL);
    }
    Stencil::Disc {
        radius: POINT_RADIUS + 11,
    }
    .draw(canvas, centre(played.from()), TRAIL);
    Stencil::Disc { radius: HALO }.draw(canvas, centre(played.to()), TRAIL);
}

fn draw_halo(canvas: &mut Canvas, at: Xy, rim: Ink, face: Ink) {
    Stencil::Disc { radius: HALO + 4 }.draw(canvas, at, rim);
    Stencil::Disc { radius: HALO - 3 }.draw(canvas, at, face);
}
