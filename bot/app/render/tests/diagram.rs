use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::picture::*;
use super::*;
use crate::render::pieces::PieceColours;
use crate::render::theme::{
    ADVICE, CAPTURE, CREAM, DARK, FAINT, FIELD, GOLD, LINE, NAME, PICKED, STEP,
};

/// The fox on d4, and geese on the named points.
fn flock(names: &str) -> Scene {
    Scene {
        geese: names.split_whitespace().map(point).collect(),
        ..start(RuleSet::Fifteen)
    }
}

#[test]
fn pieces_stand_on_their_points() {
    let scene = start(RuleSet::Seventeen);
    let picture = Picture::of(&scene);
    for point in Point::all() {
        let shows = |colour| {
            picture.count(
                around(&point.to_string(), 30),
                PieceColours::of(colour).body,
            ) > 800
        };
        assert_eq!(shows(Colour::White), scene.geese.contains(point), "{point}");
        assert_eq!(shows(Colour::Orange), scene.fox == point, "{point}");
    }
}

#[test]
fn diagonals_are_drawn_where_the_rules_have_them() {
    for (rule_set, diagonals) in RuleSet::ALL.into_iter().zip([false, true, true, true]) {
        let picture = Picture::of(&start(rule_set));
        let joined = |from, to| picture.count(between(from, to), LINE) > 10;
        assert!(joined("c7", "d7") && joined("e6", "e5"));
        assert_eq!(joined("d6", "e7"), diagonals, "{rule_set}");
        assert!(!joined("b5", "c6"));
    }
}

#[test]
fn every_point_has_its_own_name_empty_or_not() {
    let fox = point("d4");
    let full = Scene {
        geese: !Bitboard::from(fox),
        ..flock("")
    };
    for (scene, ink) in [
        (flock(""), NAME),
        (full, PieceColours::of(Colour::White).lettering),
    ] {
        let picture = Picture::of(&scene);
        let mut seen = Vec::new();
        for point in Point::all().filter(|&point| point != fox) {
            let area = around(&point.to_string(), 16);
            assert!(
                picture.count(area.clone(), ink) > 60,
                "{point} is not named"
            );
            let name: Vec<_> = picture.within(area).map(|&pixel| pixel == ink.0).collect();
            assert!(!seen.contains(&name), "{point} has another's name");
            seen.push(name);
        }
        assert!(
            picture.count(square((400, 440), 14), DARK) > 60,
            "the fox's point is not named"
        );
    }
}

#[test]
fn colours_differ_and_shape_tells_the_sides_apart() {
    let mut seen = vec![FIELD];
    for &colour in Colour::ALL {
        let scene = Scene {
            colours: Colours {
                fox: colour,
                geese: colour,
            },
            ..flock("d6")
        };
        let (picture, colours) = (Picture::of(&scene), PieceColours::of(colour));
        assert!(
            picture.count(around("d4", 50), colours.body) > 1500,
            "{colour:?} fox"
        );
        assert!(
            picture.count(around("d6", 50), colours.body) > 1500,
            "{colour:?} goose"
        );
        assert!(
            contrast(colours.body.0, colours.lettering.0) > 150,
            "{colour:?} lettering"
        );
        assert!(
            seen.iter()
                .all(|other| contrast(other.0, colours.body.0) > 60),
            "{colour:?}"
        );
        seen.push(colours.body);

        let swapped = Picture::of(&Scene {
            fox: point("d6"),
            geese: point("d4").into(),
            ..scene
        });
        assert!(
            picture.changed(&swapped, around("d4", 50)) > 3000,
            "{colour:?}"
        );
    }
}

#[test]
fn last_moves_mark_their_paths_and_the_geese_taken() {
    let plain = flock("g4");
    let marked = Scene {
        fox_move: played("b4xd6xd4"),
        goose_move: played("g3-g4"),
        ..plain.clone()
    };
    let (plain, marked) = (Picture::of(&plain), Picture::of(&marked));
    assert_eq!(marked.changed_points(&plain), "b4 c5 d4 d5 d6 g3 g4");
    for (from, to) in [("b4", "c5"), ("d6", "d5"), ("g3", "g4")] {
        assert!(marked.count(between(from, to), GOLD) > 10, "{from} to {to}");
    }
    for (name, taken) in [("c5", true), ("d5", true), ("d6", false), ("b4", false)] {
        assert_eq!(
            marked.count(around(name, 36), CAPTURE) > 300,
            taken,
            "{name}"
        );
    }
    assert!(marked.count(LAST_MOVES, GOLD) > 300);
    assert_eq!(plain.count(LAST_MOVES, GOLD), 0);
}

#[test]
fn a_selection_marks_its_piece_and_tells_jumps_from_steps() {
    let selection = Selection {
        piece: point("d4"),
        steps: vec![point("d5")],
        jumps: vec![point("b4")],
    };
    let plain = Picture::of(&flock("c4"));
    let marked = Picture::of(&Scene {
        selection: Some(selection),
        ..flock("c4")
    });
    assert_eq!(marked.changed_points(&plain), "b4 d4 d5");
    assert!(marked.count(around("d4", 50), PICKED) > 500);
    assert!(marked.count(around("d5", 30), STEP) > 1500);
    assert!(marked.count(around("b4", 30), CAPTURE) > 1500);
}

#[test]
fn an_arrow_runs_through_every_landing() {
    let plain = flock("e4 f3");
    let marked = Picture::of(&Scene {
        arrow: played("d4xf4"),
        ..plain.clone()
    });
    assert_eq!(marked.changed_points(&Picture::of(&plain)), "d4 e4 f4");
    let chain = Picture::of(&Scene {
        arrow: played("d4xd6xf4"),
        ..flock("d5 e5")
    });
    for (from, to) in [("d5", "d6"), ("d6", "e5"), ("e5", "f4")] {
        assert_eq!(chain.count(between(from, to), ADVICE), 36, "{from} to {to}");
    }
    assert!(chain.count(around("f4", 30), ADVICE) > 1500);
}

#[test]
fn captures_fill_the_places_that_the_fox_needs() {
    let white = PieceColours::of(Colour::White).body;
    for (rule_set, needed) in RuleSet::ALL.into_iter().zip([5, 10, 12, 14]) {
        let after = |taken| {
            let scene = start(rule_set);
            let picture = Picture::of(&Scene {
                geese: scene.geese.into_iter().skip(taken).collect(),
                ..scene
            });
            (
                picture.count(CAPTURES, white),
                picture.count(CAPTURES, FAINT),
            )
        };
        let (none, one, nearly, all) = (after(0), after(1), after(needed - 1), after(needed));
        assert!(one.0 > 100 && nearly.1 > 100, "{rule_set}");
        assert_eq!(
            (all.0 - none.0).div_ceil(one.0 - none.0),
            needed,
            "{rule_set}"
        );
        assert!(all.1 < 20, "{rule_set}");
    }
}

#[test]
fn dice_show_their_pips() {
    let pips = |fox, geese| {
        let picture = Picture::of(&Scene {
            dice: Some(Dice { fox, geese }),
            ..flock("")
        });
        [642, 734].map(|x| picture.count(square((x, 686), 29), DARK))
    };
    let [pip, _] = pips(1, 1);
    for roll in 1..=6 {
        let shown = pips(roll, 7 - roll).map(|area| (area + pip / 2) / pip);
        assert_eq!(shown, [roll, 7 - roll].map(usize::from));
    }
    let rolled = Picture::of(&Scene {
        dice: Some(Dice { fox: 2, geese: 5 }),
        ..flock("")
    });
    let plain = Picture::of(&flock(""));
    assert_eq!(
        rolled.changed(&plain, plain.whole()),
        rolled.changed(&plain, DICE)
    );
}

#[test]
fn every_status_looks_different() {
    let statuses = [Side::Fox, Side::Geese]
        .into_iter()
        .flat_map(|side| [Status::ToMove(side), Status::Won(side)]);
    let mut seen: Vec<Picture> = Vec::new();
    for status in statuses.chain([Status::Drawn, Status::Stopped]) {
        let picture = Picture::of(&Scene {
            status,
            ..flock("c1")
        });
        assert!(
            seen.iter()
                .all(|other| picture.changed(other, STATUS) > 1000),
            "{status:?}"
        );
        assert_eq!(
            picture.count(STATUS, GOLD) > 10_000,
            matches!(status, Status::Won(_))
        );
        seen.push(picture);
    }
}

#[test]
fn any_scene_is_drawn_the_same_every_time() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let scenes: Vec<_> = (0..20).map(|_| arbitrary_scene(&mut rng)).collect();
    let draw = |scene| diagram_png(scene, &captions());
    let first: Vec<_> = scenes.iter().map(draw).collect();
    for (scene, png) in scenes.iter().zip(first) {
        assert!(draw(scene) == png, "{scene:?}");
        let fox = Picture::decode(&png).in_units().count(
            around(&scene.fox.to_string(), 50),
            PieceColours::of(scene.colours.fox).body,
        );
        assert!(fox > 500, "{scene:?}");
    }
}

#[test]
fn an_exercises_goal_takes_the_place_of_what_wins_a_game() {
    let game = start(RuleSet::Classic);
    let exercise = Picture::of(&Scene {
        goal: Some(Goal::CloseGap),
        ..game.clone()
    });
    let game = Picture::of(&game);
    assert!(exercise.count(CAPTURES, GOLD) > 300 && game.count(CAPTURES, GOLD) == 0);
    assert!(exercise.count(LAST_MOVES, CREAM) == 0 && game.count(LAST_MOVES, CREAM) > 500);
}

#[test]
fn captions_of_any_length_stay_in_their_corners() {
    let rolled = Scene {
        dice: Some(Dice { fox: 1, geese: 2 }),
        goal: Some(Goal::CloseGap),
        goose_move: played("c3-c4"),
        ..start(RuleSet::Classic)
    };
    for scene in [start(RuleSet::Classic), rolled] {
        let with = |text: String| {
            let captions = Captions::new(move |_| text.clone());
            Picture::decode(&diagram_png(&scene, &captions)).in_units()
        };
        let blank = with(String::new());
        for text in ["Ŵ".repeat(99), "Ŵg ".repeat(99)] {
            let picture = with(text);
            let corners =
                [STATUS, CAPTURES, LAST_MOVES, DICE].map(|area| picture.changed(&blank, area));
            assert!(corners.iter().all(|&changed| changed > 500), "{corners:?}");
            assert_eq!(
                picture.changed(&blank, picture.whole()),
                corners.iter().sum::<usize>()
            );
        }
        assert!(with("aกb".into()).pixels == with("ab".into()).pixels);
    }
}

#[test]
fn a_goose_in_danger_has_a_colour_and_a_sign_and_keeps_its_name() {
    let scene = flock("e4 c4 b4 c1 d1");
    let (plain, marked) = (Picture::of(&scene), Picture::of(&scene.with_danger()));
    for (goose, is_marked) in [("e4", true), ("c4", false)] {
        let count = |picture: &Picture, ink| picture.count(around(goose, 50), ink);
        assert_eq!(count(&marked, CAPTURE) > 1000, is_marked, "{goose}");
        assert_eq!(count(&marked, GOLD) > 400, is_marked, "{goose}");
        assert!(count(&plain, CAPTURE) + count(&plain, GOLD) < 20, "{goose}");
    }
    let lettering = PieceColours::of(Colour::White).lettering;
    assert!(marked.count(around("e4", 16), lettering) > 60);
}

#[test]
fn danger_reaches_along_a_chain_and_ends_with_the_round() {
    let scene = flock("d3 e3 a3 a4 a5 c7");
    let in_danger = |scene: Scene| scene.with_danger().in_danger;
    assert_eq!(in_danger(scene.clone()), flock("d3 e3").geese);
    let status = Status::Won(Side::Geese);
    assert_eq!(in_danger(Scene { status, ..scene }), Bitboard::EMPTY);
}
