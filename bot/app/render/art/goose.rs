//! A goose standing in profile, plump enough to carry its point's name.

use super::coat::Part;
use super::sheet::{Path, Sheet};
use crate::render::paint::xy;

pub fn draw() -> Sheet {
    let body = Path::curved(
        (-44, -14),
        &[
            [-38, -10, -31, -10, -24, -12], // tail
            [-12, -17, 0, -16, 8, -11],     // back
            [15, -9, 11, -24, 10, -37],     // nape
            [9, -47, 14, -52, 21, -52],     // crown
            [27, -52, 30, -49, 32, -46],    // forehead
            [32, -43, 32, -40, 31, -37],    // face
            [27, -36, 23, -37, 23, -32],    // chin
            [24, -22, 36, -13, 36, 4],      // breast
            [36, 21, 20, 30, -1, 30],       // belly
            [-25, 30, -41, 14, -44, -14],
        ],
    );
    let belly = Path::curved(
        (-41, 0),
        &[
            [-30, 20, -10, 25, 6, 23],
            [20, 22, 32, 16, 36, 4],
            [36, 21, 20, 30, -1, 30],
            [-20, 30, -35, 20, -41, 0],
        ],
    );
    let bill = Path::curved(
        (31, -47),
        &[
            [36, -44, 41, -42, 45, -39],
            [43, -36, 36, -36, 30, -37],
            [29, -40, 29, -44, 31, -47],
        ],
    );
    let feet = [-13, 6].map(|x| {
        Path::straight(&[
            (x, 27),
            (x + 4, 27),
            (x + 4, 37),
            (x + 13, 42),
            (x - 1, 42),
            (x, 37),
        ])
    });

    let mut sheet = Sheet::new();
    for foot in &feet {
        sheet.outline(foot);
        sheet.fill(foot, Part::Bill);
    }
    sheet.outline(&bill);
    sheet.outline(&body);
    sheet.fill(&body, Part::Body);
    sheet.fill(&belly, Part::Shade);
    sheet.fill(&bill, Part::Bill);
    sheet.dot(xy(22.0, -44.0), 2.8, Part::Outline);
    sheet
}
