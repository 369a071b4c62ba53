use super::picture::*;
use super::*;
use crate::render::theme::{BRONZE, CREAM, GOLD, SILVER};

fn podium(steps: &[(u32, &str)]) -> Picture {
    let step = |&(place, name): &(u32, &str)| PodiumStep {
        place,
        name: name.to_owned(),
        score: "12 wins".to_owned(),
    };
    let podium = Podium {
        title: "September 2027".to_owned(),
        subtitle: "Most rated wins".to_owned(),
        steps: steps.iter().map(step).collect(),
        more: None,
    };
    let captions = captions();
    let png = podium_png(&podium, &captions);
    assert_eq!(captions.into_misfits(), []);
    Picture::decode(&png)
}

/// From left to right.
fn columns() -> [Area; 3] {
    [24..268, 278..522, 532..776].map(|columns| Area(columns, 160..660))
}

#[test]
fn each_place_has_its_metal_and_a_shared_place_the_same() {
    let metals = |steps| {
        let picture = podium(steps);
        columns().map(|column| {
            let is_its_metal =
                |&ink: &_| picture.count(Area(column.0.clone(), 490..630), ink) > 20_000;
            [GOLD, SILVER, BRONZE].into_iter().find(is_its_metal)
        })
    };
    let apart = [(1, "Ann"), (2, "Ben"), (3, "Cleo"), (4, "Dev")];
    assert_eq!(metals(&apart), [Some(SILVER), Some(GOLD), Some(BRONZE)]);
    assert_eq!(
        metals(&[(1, "Ann"), (1, "Ben")]),
        [Some(GOLD), Some(GOLD), None]
    );
}

#[test]
fn a_name_stays_over_its_step_and_one_that_the_font_lacks_is_left_out() {
    let long = "Wilhelmina Featherstonehaugh III";
    let picture = podium(&[(1, &"W".repeat(32)), (2, "小狐狸"), (3, long)]);
    let written = columns().map(|column| picture.count(column, CREAM));
    assert!(
        written[0] < 50 && written[1] > 500 && written[2] > 500,
        "{written:?}"
    );
    assert_eq!(
        picture.count(Area(0..800, 160..660), CREAM),
        written.iter().sum::<usize>()
    );
}

#[test]
fn a_name_is_drawn_with_all_of_its_letters_or_not_at_all() {
    for (name, drawn) in [
        ("Zoë Łukasz", Some("Zoë Łukasz")),
        ("Лисица", Some("Лисица")),
        ("🦊 Ann ✨", Some("Ann")),
        ("きつね", Some("きつね")),
        ("Ann 여우", None),
        ("𝓐𝓷𝓷", None),
        ("שועל", None),
        ("🦊!", None),
        ("", None),
    ] {
        assert_eq!(drawable_name(name).as_deref(), drawn);
    }
}

#[test]
fn names_look_alike_if_only_case_script_or_a_cut_off_end_parts_them() {
    for (one, other, are_alike) in [
        ("Sam", "sam", true),
        ("Sam", "S\u{430}m", true),
        ("Bill", "BiII", true),
        ("Sam", "Sam.", true),
        ("Wilhelmina Featherstone", "Wilhelmina Featherweight", true),
        ("Sam", "Sam B", false),
        ("Player 100", "Player 101", false),
    ] {
        assert_eq!(look_alike(one, other), are_alike, "{one} {other}");
    }
}
