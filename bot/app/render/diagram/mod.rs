//! The picture of a position, painted in layers: background, trails, points, pieces, names, corners.

mod background;
mod corners;
mod layout;
mod marks;
mod points;
mod stencil;

use std::cell::RefCell;
use std::sync::OnceLock;

use foxgeese_engine::RuleSet;

use super::captions::Captions;
use super::paint::{Canvas, xy};
use super::scene::{Colours, Scene};
use super::theme::DARK;
pub use background::draw as draw_background;
pub use corners::draw_for_replay as draw_replay_corners;
pub use layout::SIZE;

/// Pixels to a drawing unit: in a still picture, and in a replay.
pub const STILL: f32 = 0.75;
pub const SMALL: f32 = 0.6;

/// The background: without and with diagonals, then for other colours and for the usual ones.
static BACKGROUNDS: [[OnceLock<Canvas>; 2]; 2] = [const { [const { OnceLock::new() }; 2] }; 2];

thread_local! {
    /// Kept, since the allocator would give so large a buffer back to the system after each diagram.
    static CANVAS: RefCell<Canvas> = RefCell::new(Canvas::new(xy(SIZE, SIZE), STILL, DARK));
}

pub fn diagram_png(scene: &Scene, captions: &Captions) -> Vec<u8> {
    let (rule_set, usual) = (scene.rule_set, scene.colours == Colours::default());
    let prepare = || {
        let mut canvas = empty(rule_set, STILL);
        if usual {
            // Drawing the start and wiping it leaves the palette that most diagrams would work out.
            let background = canvas.indices().clone();
            draw_scene(&mut canvas, &start(), &placeholders());
            canvas.restore(&background);
        }
        canvas
    };
    let diagonals = rule_set.rules().diagonals;
    let background = &BACKGROUNDS[usize::from(diagonals)][usize::from(usual)];
    CANVAS.with_borrow_mut(|canvas| {
        canvas.copy_from(background.get_or_init(prepare));
        draw_scene(canvas, scene, captions);
        canvas.png()
    })
}

/// Prepares the default sprites, so that the first player does not wait for them.
pub fn warm_up() {
    diagram_png(&start(), &placeholders());
}

fn start() -> Scene {
    Scene::start(RuleSet::Classic)
}

/// Any text has the same shades as any other.
fn placeholders() -> Captions {
    Captions::new(|_| "0".into())
}

/// A canvas that holds the background alone.
pub fn empty(rule_set: RuleSet, scale: f32) -> Canvas {
    let mut canvas = Canvas::new(xy(SIZE, SIZE), scale, DARK);
    background::draw(&mut canvas, rule_set);
    canvas
}

/// All that lies on the background and around it.
pub fn draw_scene(canvas: &mut Canvas, scene: &Scene, captions: &Captions) {
    draw_position(canvas, scene);
    corners::draw(canvas, scene, captions);
}

/// The pieces and marks, with the corners left empty.
pub fn draw_position(canvas: &mut Canvas, scene: &Scene) {
    marks::draw_beneath(canvas, scene);
    points::draw(canvas, scene);
    for (shown, ink) in scene.arrows() {
        marks::draw_arrow(canvas, shown, ink);
    }
    points::draw_names(canvas, scene);
}
