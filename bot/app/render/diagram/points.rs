//! What stands on each point, and the point's name.

use foxgeese_engine::{Move, Point, Side};

use super::layout::{POINT_RADIUS, centre};
use super::stencil::Stencil;
use crate::render::paint::{Canvas, Text, Xy, xy};
use crate::render::scene::Scene;
use crate::render::theme::{
    ADVICE, CAPTURE, CREAM, DARK, FIELD_DARK, GOLD, LINE, LOSS, NAME, STEP,
};

const POINT: Stencil = Stencil::Disc {
    radius: POINT_RADIUS,
};
const DESTINATION: Stencil = Stencil::Disc {
    radius: POINT_RADIUS + 6,
};
const NAME_SIZE: f32 = 27.0;
/// A goose wears the name on its side, and the fox on a tag under its chin.
const GOOSE_NAME: Xy = xy(-1.0, 7.0);
const FOX_NAME: Xy = xy(0.0, 40.0);
/// A name is lifted to make room for the tail of a `g`.
const NAME_LIFT: Xy = xy(0.0, -1.0);

/// If several looks apply to a point, the first one wins.
#[derive(Clone, Copy)]
enum Look {
    Fox,
    Goose,
    /// The suggested move lands here.
    Suggested,
    /// The move that was played instead lands here.
    Mistaken,
    Jump,
    Step,
    Taken,
    Left,
    Empty,
}

fn looks(scene: &Scene) -> impl Iterator<Item = (Point, Look)> {
    let (steps, jumps): (&[Point], &[Point]) = match &scene.selection {
        Some(selection) => (&selection.steps, &selection.jumps),
        None => (&[], &[]),
    };
    let hops = || scene.last_moves().flat_map(|(_, played)| played.hops());
    Point::all().map(move |point| {
        let lands_here = |shown: Move| shown.hops().any(|hop| hop.to == point);
        let look = match point {
            _ if point == scene.fox => Look::Fox,
            _ if scene.geese.contains(point) => Look::Goose,
            _ if scene.arrow.is_some_and(lands_here) => Look::Suggested,
            _ if scene.mistake.is_some_and(lands_here) => Look::Mistaken,
            _ if jumps.contains(&point) => Look::Jump,
            _ if steps.contains(&point) => Look::Step,
            _ if hops().any(|hop| hop.over == Some(point)) => Look::Taken,
            _ if hops().any(|hop| hop.from == point) => Look::Left,
            _ => Look::Empty,
        };
        (point, look)
    })
}

pub fn draw(canvas: &mut Canvas, scene: &Scene) {
    for (point, look) in looks(scene) {
        let at = centre(point);
        let (stencil, rim, face) = match look {
            Look::Fox => continue,
            Look::Goose => {
                scene.colours.piece(Side::Geese).draw(canvas, at, 1.0);
                continue;
            }
            Look::Suggested => (DESTINATION, DARK, ADVICE),
            Look::Mistaken => (
                Stencil::Square {
                    half: POINT_RADIUS + 3,
                },
                DARK,
                LOSS,
            ),
            Look::Jump => (Stencil::Star, CREAM, CAPTURE),
            Look::Step => (DESTINATION, DARK, STEP),
            Look::Taken => {
                Stencil::Cross.draw_rimmed(canvas, at, CREAM, CAPTURE);
                (POINT, CAPTURE, DARK)
            }
            Look::Left => (POINT, GOLD, FIELD_DARK),
            Look::Empty => (POINT, LINE, FIELD_DARK),
        };
        stencil.draw_rimmed(canvas, at, rim, face);
    }
    let fox = scene.colours.piece(Side::Fox);
    fox.draw(canvas, centre(scene.fox), 1.0);
}

pub fn draw_names(canvas: &mut Canvas, scene: &Scene) {
    let on_goose = scene.colours.piece(Side::Geese).colours().lettering;
    for (point, look) in looks(scene) {
        let at = centre(point);
        let (at, ink) = match look {
            Look::Fox => {
                Stencil::Tag.draw_rimmed(canvas, at + FOX_NAME, DARK, CREAM);
                (at + FOX_NAME, DARK)
            }
            Look::Goose => (at + GOOSE_NAME, on_goose),
            Look::Suggested | Look::Mistaken | Look::Step => (at, DARK),
            Look::Jump | Look::Taken => (at, CREAM),
            Look::Left | Look::Empty => (at, NAME),
        };
        Text::centred(NAME_SIZE, ink).write(canvas, at + NAME_LIFT, &point.to_string());
    }
}
