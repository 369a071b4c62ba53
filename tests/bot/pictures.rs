//! Captions fit their pictures, and diagrams stay small.

use foxgeese::basics::{Key, Month};
use foxgeese::club::SeasonPost;
use foxgeese::language::Language;
use foxgeese::records::Placed;
use foxgeese::render::{self, Captions, Dice, Goal, Misfit, ReviewScene, Scene, Selection, Status};
use foxgeese::view::{Art, club};
use foxgeese_engine::{History, Level, Move, Position, RuleSet, Side, best_move};

pub fn every_language() -> impl Iterator<Item = Language> {
    Language::ALL.iter().copied().chain([Language::PSEUDO])
}

fn start(rule_set: RuleSet) -> Scene {
    Scene::start(rule_set)
}

/// Every caption, with the longest numbers that it can hold.
fn every_kind_of_picture() -> Vec<Art> {
    let played: Option<Move> = Some("c3-c4".parse().unwrap());
    let mut pictures = Vec::new();
    for rule_set in RuleSet::ALL {
        let plain = start(rule_set);
        let mut vary = |change: &dyn Fn(&mut Scene)| {
            let mut scene = plain.clone();
            change(&mut scene);
            pictures.push(Art::Diagram(scene));
        };
        for status in [
            Status::ToMove(Side::Fox),
            Status::ToMove(Side::Geese),
            Status::Won(Side::Fox),
            Status::Won(Side::Geese),
            Status::Drawn,
            Status::Stopped,
        ] {
            vary(&|scene| scene.status = status);
        }
        for taken in 1..=plain.geese.len() {
            vary(&|scene| scene.geese = scene.geese.into_iter().skip(taken).collect());
        }
        let to = "d5".parse().unwrap();
        let puzzles = [1, 10].map(|moves| [Goal::TrapFox { moves }, Goal::WinGoose { moves }]);
        for &goal in [
            Goal::StepUp { to },
            Goal::JumpGoose,
            Goal::CloseGap,
            Goal::SaveGeese,
            Goal::Escape,
        ]
        .iter()
        .chain(puzzles.as_flattened())
        {
            vary(&|scene| scene.goal = Some(goal));
        }
        vary(&|scene| scene.dice = Some(Dice { fox: 2, geese: 5 }));
        vary(&|scene| scene.goose_move = played);
        for marked_ply in [0, 2000].map(Some) {
            let diagram = Scene {
                mistake: played,
                arrow: Some("a3-a4".parse().unwrap()),
                ..plain.clone()
            };
            let balance = vec![0.5; 2001];
            pictures.push(Art::Review(Box::new(ReviewScene {
                balance,
                marked_ply,
                diagram,
            })));
        }
        // A replay is smaller, so its text is rounded to other sizes.
        for status in [
            Status::Won(Side::Fox),
            Status::Won(Side::Geese),
            Status::Drawn,
            Status::Stopped,
        ] {
            let geese = plain.geese.into_iter().skip(12).collect();
            pictures.push(Art::Replay(vec![
                plain.clone(),
                Scene {
                    status,
                    geese,
                    ..plain.clone()
                },
            ]));
        }
    }
    pictures.push(Art::Replay(vec![start(RuleSet::Classic); 2001]));
    let ratings = [
        vec![],
        vec![1500.0],
        vec![800.0, 2888.0],
        vec![2888.0, 800.0],
        vec![1500.0; 10_001],
    ];
    pictures.extend(ratings.map(Art::Rating));
    pictures
}

#[test]
#[ignore = "long: `cargo test --workspace -- --ignored` runs it"]
fn every_caption_fits_in_every_language() {
    for language in every_language() {
        let pictures = every_kind_of_picture();
        let misfits = pictures.iter().flat_map(|art| art.misfits(language));
        assert_eq!(misfits.collect::<Vec<_>>(), []);
    }
}

#[test]
fn a_caption_that_is_too_long_or_lacks_a_letter_is_reported() {
    let misfits = |text: String| {
        let captions = Captions::new(move |_| text.clone());
        render::rating_png(&[], &captions);
        captions.into_misfits()
    };
    assert_eq!(misfits("w".repeat(99)), [Misfit::TooLong("w".repeat(99))]);
    assert_eq!(misfits("aก".into()), [Misfit::NoGlyph('ก')]);
    assert_eq!(
        misfits("Gänse ¿Ñ? Łódź İış Œuf Ngỗng Ёж їҐ «„’—".into()),
        []
    );
}

#[test]
fn no_diagram_of_a_game_is_over_35_kb() {
    for rule_set in RuleSet::ALL {
        let mut history = History::new(Position::start(rule_set, Side::Geese));
        for ply in 0..30 {
            let Some(chosen) = best_move(&history, Level::Medium, 0) else {
                break;
            };
            let moves = history.legal_moves().into_iter();
            let from_there = moves.filter(|other| other.from() == chosen.from());
            let (jumps, steps): (Vec<Move>, Vec<Move>) = from_there.partition(|it| it.is_jump());
            let landings = |moves: Vec<Move>| moves.into_iter().map(Move::to).collect();
            let selection = Some(Selection {
                piece: chosen.from(),
                steps: landings(steps),
                jumps: landings(jumps),
            });
            let scene = Scene {
                selection,
                ..Scene::after(rule_set, &history, ply)
            };
            let size = Art::Diagram(scene).draw(Language::ENGLISH).len();
            assert!(size <= 35_000, "{rule_set}, ply {ply}: {size} bytes");
            history.play(chosen).unwrap();
        }
    }
}

#[test]
fn the_captions_of_every_months_podium_fit() {
    let placed = |place| Placed {
        place,
        player: None,
        wins: 999,
        losses: 0,
    };
    for language in every_language() {
        for month in (202701..=202712).map(Month) {
            let post = SeasonPost {
                month,
                places: [1, 2, 3].map(placed).into(),
                boards: Vec::new(),
            };
            let picture = club::podium(language, &post).picture.unwrap();
            assert_eq!(picture.art.misfits(language), []);
        }
    }
}
