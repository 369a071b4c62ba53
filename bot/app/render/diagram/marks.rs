//! What is marked in a diagram: the last moves, the picked piece, geese in danger and a suggested move.

use foxgeese_engine::Move;

use super::layout::{POINT_RADIUS, centre};
use super::stencil::{Offset, RIM, Stencil};
use crate::render::paint::{Canvas, Xy, xy};
use crate::render::scene::Scene;
use crate::render::theme::{ADVICE, CAPTURE, DARK, GOLD, Ink, LOSS, PICKED, STEP, TRAIL};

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
    if let Some(mistake) = scene.mistake {
        let at = centre(mistake.from());
        Stencil::Square { half: HALO + 1 }.draw(canvas, at, LOSS);
        Stencil::Square { half: HALO - 6 }.draw(canvas, at, DARK);
    }
    for goose in scene.ringed {
        Stencil::DottedRing.draw_rimmed(canvas, centre(goose), DARK, GOLD);
    }
    if let Some(suggested) = scene.arrow {
        draw_halo(canvas, centre(suggested.from()), ADVICE, DARK);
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

/// Draws a mistake as dots between squares, and a suggested move as an arrow between discs, so that they
/// differ by more than colour. Both lie over the pieces.
pub fn draw_advice(canvas: &mut Canvas, scene: &Scene) {
    let mut draw = |shown: Option<Move>, stencil: fn(Offset) -> Stencil, face| {
        for (margin, ink) in [(RIM, DARK), (0, face)] {
            for hop in shown.into_iter().flat_map(Move::hops) {
                let stencil = stencil(Offset::new(hop.from, hop.to));
                stencil.draw_grown(canvas, centre(hop.from), margin, ink);
            }
        }
    };
    draw(scene.mistake, Stencil::Dots, LOSS);
    draw(scene.arrow, Stencil::Suggestion, ADVICE);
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
