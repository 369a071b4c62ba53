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

/// These scales are pixels per drawing unit.
pub const DIAGRAM_SCALE: f32 = 0.75;
pub const REPLAY_SCALE: f32 = 0.6;

/// The first index says whether there are diagonals, and the second whether the colours are the default.
static BACKGROUNDS: [[OnceLock<Canvas>; 2]; 2] = [const { [const { OnceLock::new() }; 2] }; 2];

thread_local! {
    /// The canvas is reused, because the allocator would return so large a buffer to the system each time.
    static CANVAS: RefCell<Canvas> = RefCell::new(Canvas::new(xy(SIZE, SIZE), DIAGRAM_SCALE, DARK));
}

pub fn diagram_png(scene: &Scene, captions: &Captions) -> Vec<u8> {
    let (rule_set, usual) = (scene.rules.rule_set(), scene.colours == Colours::default());
    let prepare = || {
        let mut canvas = background_canvas(rule_set, DIAGRAM_SCALE);
        if usual {
            // Drawing the start and erasing it fills the palette with the colours that most diagrams need.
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

/// Any text will do for warming up, because all text has the same shades.
fn placeholders() -> Captions {
    Captions::new(|_| "0".into())
}

pub fn background_canvas(rule_set: RuleSet, scale: f32) -> Canvas {
    let mut canvas = Canvas::new(xy(SIZE, SIZE), scale, DARK);
    background::draw(&mut canvas, rule_set);
    canvas
}

/// Draws everything but the background.
pub fn draw_scene(canvas: &mut Canvas, scene: &Scene, captions: &Captions) {
    draw_position(canvas, scene);
    corners::draw(canvas, scene, captions);
}

/// Draws the pieces and marks, and leaves the corners empty.
pub fn draw_position(canvas: &mut Canvas, scene: &Scene) {
    marks::draw_beneath(canvas, scene);
    points::draw(canvas, scene);
    marks::draw_warnings(canvas, scene);
    marks::draw_advice(canvas, scene);
    points::draw_names(canvas, scene);
}
