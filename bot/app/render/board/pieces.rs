//! What stands on each point, and the point's name.

use foxgeese_engine::{Point, Side};

use super::layout::{SPOT, centre};
use super::marks;
use crate::render::paint::{Canvas, Shape, Text, Xy, xy};
use crate::render::scene::Scene;
use crate::render::theme::{CAPTURE, CREAM, GOLD, LINE, MEADOW_DARK, NAME, NIGHT, STEP};

const NAME_SIZE: f32 = 27.0;
/// A goose wears the name on its side, and the fox on a tag under its chin.
const GOOSE_NAME: Xy = xy(-1.0, 5.0);
const FOX_NAME: Xy = xy(0.0, 39.0);
const FOX_LIFT: Xy = xy(0.0, -3.0);

/// How a point looks. Where several apply, the first wins.
#[derive(Clone, Copy)]
enum Look {
    Fox,
    Goose,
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
        let look = match point {
            _ if point == scene.fox => Look::Fox,
            _ if scene.geese.contains(point) => Look::Goose,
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
        let (shape, rim, face): (fn(Xy, f32) -> Shape, _, _) = match look {
            Look::Fox => continue,
            Look::Goose => {
                scene.colours.piece(Side::Geese).draw(canvas, at, 1.0);
                continue;
            }
            Look::Jump => (marks::burst, CREAM, CAPTURE),
            Look::Step => (|at, radius| Shape::disc(at, radius + 6.0), NIGHT, STEP),
            Look::Taken => {
                marks::draw_cross(canvas, at);
                (Shape::disc, CAPTURE, NIGHT)
            }
            Look::Left => (Shape::disc, GOLD, MEADOW_DARK),
            Look::Empty => (Shape::disc, LINE, MEADOW_DARK),
        };
        canvas.fill(&shape(at, SPOT + 3.0), rim);
        canvas.fill(&shape(at, SPOT), face);
    }
    scene
        .colours
        .piece(Side::Fox)
        .draw(canvas, centre(scene.fox) + FOX_LIFT, 1.0);
}

pub fn draw_names(canvas: &mut Canvas, scene: &Scene) {
    for (point, look) in looks(scene) {
        let at = centre(point);
        let (at, ink) = match look {
            Look::Fox => {
                let coat = scene.colours.piece(Side::Fox).coat();
                canvas.fill(
                    &Shape::rounded_box(at + FOX_NAME, xy(52.0, 32.0), 14.0),
                    coat.outline,
                );
                canvas.fill(
                    &Shape::rounded_box(at + FOX_NAME, xy(47.0, 27.0), 11.5),
                    coat.body,
                );
                (at + FOX_NAME, coat.lettering)
            }
            Look::Goose => (
                at + GOOSE_NAME,
                scene.colours.piece(Side::Geese).coat().lettering,
            ),
            Look::Step => (at, NIGHT),
            Look::Jump | Look::Taken => (at, CREAM),
            Look::Left | Look::Empty => (at, NAME),
        };
        Text::centred(NAME_SIZE, ink).write(canvas, at, &point.to_string());
    }
}
