//! The board picture, painted in layers: scenery, trails, points, pieces, names, corners.

mod corners;
mod form;
mod layout;
mod marks;
mod pieces;
mod scenery;

use foxgeese_engine::{Position, RuleSet, Side};

use super::paint::{Cache, Canvas, xy};
use super::scene::{Colours, Scene};
use super::theme::NIGHT;
pub use layout::SIZE;
pub use scenery::draw as draw_scenery;

/// The scale of a board in a replay.
pub const SMALL: f32 = 0.6;

/// The empty board: with and without diagonals, and for the usual colours or others.
static BACKDROPS: Cache<(bool, bool), Canvas> = Cache::new(4);

pub fn board_png(scene: &Scene) -> Vec<u8> {
    let (rule_set, usual) = (scene.rule_set, scene.colours == Colours::default());
    let prepare = || {
        let mut canvas = backdrop(rule_set, 1.0);
        if usual {
            // Drawing the start and wiping it leaves the palette that most boards would work out.
            let empty = canvas.indices().clone();
            draw_scene(
                &mut canvas,
                &Scene::new(&Position::start(RuleSet::Classic, Side::Geese)),
            );
            canvas.restore(&empty);
        }
        canvas
    };
    let mut canvas = Canvas::clone(&BACKDROPS.get((rule_set.rules().diagonals, usual), prepare));
    draw_scene(&mut canvas, scene);
    canvas.png()
}

/// Prepares the default sprites, so that the first player does not wait for them.
pub fn warm_up() {
    board_png(&Scene::new(&Position::start(RuleSet::Classic, Side::Geese)));
}

/// A canvas that holds the scenery alone.
pub fn backdrop(rule_set: RuleSet, scale: f32) -> Canvas {
    let side = (SIZE * scale).round() as u32;
    let mut canvas = Canvas::new(side, side, NIGHT);
    canvas.set_view(xy(0.0, 0.0), scale);
    scenery::draw(&mut canvas, rule_set);
    canvas
}

/// All that lies on the scenery and around it.
pub fn draw_scene(canvas: &mut Canvas, scene: &Scene) {
    draw_position(canvas, scene);
    corners::draw(canvas, scene);
}

/// As [`draw_scene`], with corners that do not flicker from move to move.
pub fn draw_replay_frame(canvas: &mut Canvas, scene: &Scene, ply: usize, plies: usize) {
    draw_position(canvas, scene);
    corners::draw_for_replay(canvas, scene, ply, plies);
}

/// The pieces and marks, with the corners left empty.
fn draw_position(canvas: &mut Canvas, scene: &Scene) {
    marks::draw_beneath(canvas, scene);
    pieces::draw(canvas, scene);
    for (shown, ink) in scene.arrows() {
        marks::draw_arrow(canvas, shown, ink);
    }
    pieces::draw_names(canvas, scene);
}
