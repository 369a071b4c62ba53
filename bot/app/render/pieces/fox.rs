//! A fox's face, seen from the front. Its right half is drawn, and mirrored.

use super::outline::{Outline, Path};
use super::piece_colours::Part;
use crate::render::paint::xy;

pub fn draw() -> Outline {
    let head = Path::curved(
        (0, -32),
        &[
            [5, -32, 9, -32, 13, -30],   // brow
            [20, -41, 29, -49, 39, -53], // ear
            [43, -42, 43, -29, 39, -18],
            [41, -11, 45, -5, 50, 0], // cheek
            [47, 2, 44, 3, 41, 3],    // tuft
            [42, 5, 43, 6, 44, 8],
            [30, 13, 18, 18, 9, 26], // jaw
            [6, 29, 3, 30, 0, 30],
        ],
    )
    .symmetric();
    let cheek = Path::curved(
        (48, -2),
        &[
            [49, -1, 49, -1, 50, 0],
            [47, 2, 44, 3, 41, 3],
            [42, 5, 43, 6, 44, 8],
            [30, 13, 18, 18, 9, 26],
            [6, 29, 3, 30, 0, 30],
            [0, 26, 2, 22, 5, 19],
            [8, 2, 26, -7, 48, -2],
        ],
    );
    let ear = Path::curved(
        (21, -29),
        &[
            [25, -36, 30, -41, 35, -44],
            [37, -37, 37, -29, 34, -22],
            [30, -25, 26, -28, 21, -29],
        ],
    );
    let eye = Path::curved(
        (11, -3),
        &[[12, -11, 19, -15, 28, -13], [26, -6, 19, -2, 11, -3]],
    );
    let nose = Path::curved((0, 16), &[[4, 16, 7, 16, 7, 19], [7, 22, 3, 26, 0, 26]]).symmetric();

    let mut outline = Outline::new();
    outline.stroke(&head);
    outline.fill(&head, Part::Body);
    for (path, part) in [
        (cheek, Part::Muzzle),
        (ear, Part::Stroke),
        (eye, Part::Stroke),
    ] {
        outline.fill(&path, part);
        outline.fill(&path.mirrored(), part);
    }
    outline.fill(&nose, Part::Dark);
    for x in [-18.0, 18.0] {
        outline.dot(xy(x, -9.0), 1.8, Part::Highlight);
    }
    outline
}
