//! What is marked in a diagram: the last moves, the picked piece and a suggested move.

use foxgeese_engine::Move;

use super::layout::{POINT_RADIUS, centre};
use super::stencil::{Offset, RIM, Stencil};
use crate::render::paint::{Canvas, Xy};
use crate::render::scene::Scene;
use crate::render::theme::{CAPTURE, DARK, GOLD, Ink, PICKED, STEP, TRAIL};

/// A marked piece stands on a disc of this radius.
const HALO: u8 = 51;

/// Draws the marks that lie under the points and pieces.
pub fn draw_beneath(canvas: &mut Canvas, scene: &Scene) {
    for (_, played) in scene.last_moves() {
        draw_trail(canvas, played);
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
