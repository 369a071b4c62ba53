//! A goose standing in profile, plump enough to carry its point's name.

use super::outline::{Outline, Path};
use super::piece_colours::Part;
use crate::render::paint::xy;

pub fn draw() -> Outline {
    let body = Path::curved(
        (-45, -9),
        &[
            [-39, -6, -32, -6, -25, -8],
            [-13, -13, 0, -12, 9, -8], // back
            [21, -3, 15, -22, 13, -38],
            [12, -48, 15, -53, 22, -53], // crown
            [27, -53, 30, -51, 32, -48],
            [32, -45, 32, -42, 31, -40],
            [27, -39, 23, -40, 23, -35], // chin
            [25, -20, 36, -9, 36, 8],
            [36, 24, 19, 32, -2, 32], // belly
            [-25, 32, -40, 17, -45, -9],
        ],
    );
    let belly = Path::curved(
        (-41, 4),
        &[
            [-30, 23, -10, 28, 6, 26],
            [20, 25, 32, 20, 36, 8],
            [36, 24, 19, 32, -2, 32],
            [-20, 32, -34, 23, -41, 4],
        ],
    );
    let bill = Path::curved(
        (31, -49),
        &[
            [36, -47, 40, -44, 44, -41],
            [42, -39, 36, -39, 30, -40],
            [29, -43, 29, -46, 31, -49],
        ],
    );
    let feet = [-14, 6].map(|x| {
        Path::straight(&[
            (x, 29),
            (x + 4, 29),
            (x + 4, 38),
            (x + 13, 43),
            (x - 1, 43),
            (x, 38),
        ])
    });

    let mut outline = Outline::new();
    for foot in &feet {
        outline.stroke(foot);
        outline.fill(foot, Part::Bill);
    }
    outline.stroke(&bill);
    outline.stroke(&body);
    outline.fill(&body, Part::Body);
    outline.fill(&belly, Part::Shade);
    outline.fill(&bill, Part::Bill);
    outline.dot(xy(22.0, -46.0), 2.6, Part::Stroke);
    outline
}
