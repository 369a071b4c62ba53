use super::picture::*;
use super::*;
use crate::render::pieces::PieceColours;
use crate::render::theme::{ADVICE, GOLD, LOSS, MUTED};

/// Which of the plot's quarters the line passes through: top left, top right, then the bottom.
fn rating_quarters(ratings: &[f64]) -> [bool; 4] {
    let picture = Picture::decode(&rating_png(ratings, &captions()));
    [
        (100..300, 120..250),
        (600..800, 120..250),
        (100..300, 290..420),
        (600..800, 290..420),
    ]
    .map(|(columns, rows)| picture.count(Area(columns, rows), GOLD) > 100)
}

#[test]
fn the_rating_line_rises_and_falls_with_the_rating() {
    assert_eq!(
        rating_quarters(&[1410.0, 1790.0]),
        [false, true, true, false]
    );
    let falling: Vec<f64> = (0..100_000)
        .map(|round| 1790.0 - f64::from(round) * 0.0038)
        .collect();
    assert_eq!(rating_quarters(&falling), [true, false, false, true]);
}

#[test]
fn a_gain_is_green_and_a_loss_red() {
    for (last, ink) in [(1600.0, ADVICE), (1400.0, LOSS)] {
        let picture = Picture::decode(&rating_png(&[1500.0, last], &captions()));
        assert!(picture.count(Area(400..800, 0..110), ink) > 500);
    }
}

#[test]
fn odd_ratings_are_plotted_or_left_out() {
    let empty = Picture::decode(&rating_png(&[], &captions()));
    assert!(empty.count(empty.whole(), MUTED) > 1000);
    assert_eq!(empty.count(empty.whole(), GOLD), 0);
    assert_eq!(
        rating_png(&[f64::NAN, 1500.0, f64::INFINITY], &captions()),
        rating_png(&[1500.0], &captions())
    );
    for ratings in [
        &[1500.0][..],
        &[1500.0; 3],
        &[f64::MAX],
        &[f64::MIN],
        &[f64::MIN, f64::MAX],
    ] {
        let picture = Picture::decode(&rating_png(ratings, &captions()));
        assert!(picture.count(picture.whole(), GOLD) > 2000, "{ratings:?}");
    }
}

fn review(balance: &[f32], marked_ply: Option<usize>, diagram: Scene) -> Picture {
    Picture::decode(&review_png(
        &ReviewScene {
            balance: balance.to_vec(),
            marked_ply,
            diagram,
        },
        &captions(),
    ))
    .in_units()
}

#[test]
fn a_review_shows_the_diagram_and_who_stood_better() {
    let scene = Scene {
        colours: Colours {
            fox: Colour::Blue,
            geese: Colour::Pink,
        },
        ..Scene::after(RuleSet::Classic, &round(RuleSet::Classic, "c3-c4 d4xb4"), 2)
    };
    let picture = review(&[0.9, 0.9, -0.9, -0.9], Some(2), scene.clone());
    assert_eq!(
        picture.changed(&Picture::of(&scene), Area(0..800, 0..800)),
        0
    );
    assert_eq!(
        picture.count(square((220, 902), 15), PieceColours::of(Colour::Pink).body),
        900
    );
    assert_eq!(
        picture.count(square((660, 942), 15), PieceColours::of(Colour::Blue).body),
        900
    );
    let cursor = |x: usize| picture.count(Area(x - 10..x + 10, 872..972), GOLD) > 300;
    assert!(cursor(548) && !cursor(336));
}

#[test]
fn the_played_move_and_the_better_one_differ_in_colour_and_shape() {
    let scene = Scene {
        arrow: played("a3-a4"),
        mistake: played("c3-c4"),
        ..start(RuleSet::Classic)
    };
    let picture = review(&[0.0], None, scene);
    assert_eq!((picture.width, picture.height), (800, 1000));
    for (from, to, ink) in [("c3", "c4", LOSS), ("a3", "a4", ADVICE)] {
        assert_eq!(
            picture.count(between(from, to), ink) == 36,
            ink == ADVICE,
            "dots have gaps"
        );
        assert!(picture.count(around(to, 30), ink) > 1000);
        assert!(picture.count(LAST_MOVES, ink) > 500);
    }
    let [square, disc] =
        [("c4", LOSS), ("a4", ADVICE)].map(|(to, ink)| picture.count(around(to, 28), ink));
    assert!(
        square > disc + 100,
        "only a square fills the corners: {square}, {disc}"
    );
}

#[test]
fn any_balance_stays_inside_the_graph() {
    let diagram = || start(RuleSet::Classic);
    let empty = review(&[], Some(0), diagram());
    let long: Vec<f32> = (0..100_000)
        .map(|ply| (ply as f32 / 5000.0).sin())
        .collect();
    for balance in [&[0.5][..], &[f32::NAN, f32::INFINITY, -7.0], &long] {
        let picture = review(balance, Some(usize::MAX), diagram());
        let inside = picture.changed(&empty, Area(120..764, 868..976));
        assert!(inside > 3000);
        assert_eq!(picture.changed(&empty, picture.whole()), inside);
    }
}
