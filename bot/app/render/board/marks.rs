//! What is marked on the board: the last moves, the picked piece and a suggested move.

use foxgeese_engine::Move;

use super::form::{Form, RIM, Reach};
use super::layout::{SPOT, centre};
use crate::render::paint::{Canvas, Xy};
use crate::render::scene::Scene;
use crate::render::theme::{CAPTURE, GOLD, Ink, NIGHT, PICKED, STEP, TRAIL};

/// The radius of the disc under a marked piece.
const HALO: u8 = 51;

/// The marks that lie under the points and pieces.
pub fn draw_beneath(canvas: &mut Canvas, scene: &Scene) {
    for (_, played) in scene.last_moves() {
        draw_trail(canvas, played);
    }
    if let Some(selection) = &scene.selection {
        let at = centre(selection.piece);
        for &landing in &selection.jumps {
            let reach = Reach::new(selection.piece, landing);
            Form::Line { reach, width: 18 }.draw(canvas, at, CAPTURE);
        }
        draw_halo(canvas, at, STEP, PICKED);
    }
    for (_, played) in scene.last_moves() {
        for hop in played.hops() {
            let gap = if hop.to == played.to() { 40 } else { SPOT + 7 };
            let reach = Reach::new(hop.from, hop.to);
            Form::Arrow { reach, gap }.draw(canvas, centre(hop.from), GOLD);
        }
    }
    for (shown, ink) in scene.arrows() {
        draw_halo(canvas, centre(shown.from()), ink, NIGHT);
    }
}

/// A suggested move lies over the pieces.
pub fn draw_arrow(canvas: &mut Canvas, suggested: Move, ink: Ink) {
    for (margin, ink) in [(RIM, NIGHT), (0, ink)] {
        for hop in suggested.hops() {
            Form::Advice(Reach::new(hop.from, hop.to)).draw_grown(
                canvas,
                centre(hop.from),
                margin,
                ink,
            );
        }
    }
}

fn draw_trail(canvas: &mut Canvas, played: Move) {
    for hop in played.hops() {
        let reach = Reach::new(hop.from, hop.to);
        Form::Line { reach, width: 44 }.draw(canvas, centre(hop.from), TRAIL);
    }
    Form::Disc { radius: SPOT + 11 }.draw(canvas, centre(played.from()), TRAIL);
    Form::Disc { radius: HALO }.draw(canvas, centre(played.to()), TRAIL);
}

fn draw_halo(canvas: &mut Canvas, at: Xy, rim: Ink, face: Ink) {
    Form::Disc { radius: HALO + 4 }.draw(canvas, at, rim);
    Form::Disc { radius: HALO - 3 }.draw(canvas, at, face);
}
