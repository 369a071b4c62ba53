//! The pictures, decoded and looked at.

mod charts;
mod diagram;
mod picture;
mod podium;
mod replay;
mod scene;

use foxgeese_engine::{Bitboard, History, Move, Point, Position, RuleSet, Side};
use rand::Rng;
use rand::seq::{IndexedRandom, IteratorRandom};

use crate::basics::Key;
use crate::render::*;
use crate::settings::Colour;

fn point(name: &str) -> Point {
    name.parse().unwrap()
}

fn played(notation: &str) -> Option<Move> {
    Some(notation.parse().unwrap())
}

fn start(rule_set: RuleSet) -> Scene {
    Scene::start(rule_set)
}

fn round(rule_set: RuleSet, moves: &str) -> History {
    let mut history = History::new(Position::start(rule_set, Side::Geese));
    for notation in moves.split_whitespace() {
        history.play(notation.parse().unwrap()).unwrap();
    }
    history
}

/// Each caption's name.
fn captions() -> Captions {
    Captions::new(|caption| format!("{caption:?}"))
}

/// Any pieces and marks at all, whether or not a game could lead to them.
fn arbitrary_scene(rng: &mut impl Rng) -> Scene {
    fn points(rng: &mut impl Rng, most: usize) -> Vec<Point> {
        let count = rng.random_range(0..=most);
        Point::all().choose_multiple(rng, count)
    }
    let moves = [
        "c1-d1",
        "g5-g4",
        "c7-d6",
        "a3xa5",
        "d4xd2xb4xd4",
        "c7xe5xg3xe3xe1",
    ];
    let statuses = [
        Status::ToMove(Side::Fox),
        Status::ToMove(Side::Geese),
        Status::Won(Side::Fox),
        Status::Won(Side::Geese),
        Status::Drawn,
        Status::Stopped,
    ];
    Scene {
        rules: (*RuleSet::ALL.choose(rng).unwrap()).into(),
        fox: Point::all().choose(rng).unwrap(),
        geese: Bitboard::from_iter(points(rng, 33)),
        geese_at_start: rng.random_range(0..=17),
        colours: Colours {
            fox: *Colour::ALL.choose(rng).unwrap(),
            geese: *Colour::ALL.choose(rng).unwrap(),
        },
        fox_move: played(moves.choose(rng).unwrap()),
        goose_move: played(moves.choose(rng).unwrap()),
        selection: Some(Selection {
            piece: Point::all().choose(rng).unwrap(),
            steps: points(rng, 8),
            jumps: points(rng, 4),
        }),
        in_danger: Bitboard::from_iter(points(rng, 4)),
        arrow: played(moves.choose(rng).unwrap()),
        mistake: played(moves.choose(rng).unwrap()).filter(|_| rng.random()),
        ringed: points(rng, 3).into_iter().collect(),
        goal: rng.random::<bool>().then_some(Goal::CloseGap),
        dice: Some(Dice {
            fox: rng.random_range(0..8),
            geese: rng.random(),
        }),
        status: *statuses.choose(rng).unwrap(),
    }
}
