//! How long each picture takes to draw and encode on one thread, and how large it is.

use divan::Bencher;
use foxgeese::language::Language;
use foxgeese::render::{ReviewScene, Scene, Selection};
use foxgeese::view::Art;
use foxgeese_engine::{History, Move, Position, RuleSet, Side};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

const ROUND_LENGTHS: [usize; 2] = [100, 1000];

fn main() {
    let show = |name: String, art: Art| println!("{name}: {} bytes", draw(&art).len());
    for rule_set in RuleSet::ALL {
        show(format!("diagram {rule_set}"), busy_diagram(rule_set));
    }
    for plies in ROUND_LENGTHS {
        show(format!("replay {plies}"), scenes(plies));
    }
    show("review".into(), compared());
    show("rating".into(), ratings());
    divan::main();
}

fn draw(art: &Art) -> Vec<u8> {
    art.draw(Language::ENGLISH)
}

#[divan::bench(args = RuleSet::ALL)]
fn diagram(bencher: Bencher, rule_set: RuleSet) {
    let art = busy_diagram(rule_set);
    bencher.bench_local(|| draw(&art));
}

#[divan::bench(args = ROUND_LENGTHS, sample_count = 20)]
fn replay(bencher: Bencher, plies: usize) {
    let art = scenes(plies);
    bencher.bench_local(|| draw(&art));
}

#[divan::bench]
fn review(bencher: Bencher) {
    let art = compared();
    bencher.bench_local(|| draw(&art));
}

#[divan::bench]
fn rating(bencher: Bencher) {
    let art = ratings();
    bencher.bench_local(|| draw(&art));
}

/// A random round of that length. The fox jumps only when it must, or to put off a draw, so the
/// board stays crowded.
fn round(rule_set: RuleSet, plies: usize) -> History {
    let mut rng = ChaCha8Rng::seed_from_u64(0);
    let start = History::new(Position::start(rule_set, Side::Geese));
    let mut history = start.clone();
    while history.moves().len() < plies {
        let mut moves = history.legal_moves();
        let hungry = history.position().quiet_plies() > 200;
        if moves.iter().any(|candidate| candidate.is_jump() == hungry) {
            moves.retain(|candidate| candidate.is_jump() == hungry);
        }
        match moves.choose(&mut rng) {
            Some(&chosen) => history.play(chosen).expect("the move is legal"),
            None => history = start.clone(),
        }
    }
    history
}

/// Both last moves, and the fox's destinations.
fn busy_diagram(rule_set: RuleSet) -> Art {
    let history = round(rule_set, 9);
    let landings = |jumps: bool| {
        let moves = history.legal_moves().into_iter();
        moves
            .filter(|candidate| candidate.is_jump() == jumps)
            .map(Move::to)
            .collect()
    };
    let selection = Selection {
        piece: history.position().fox(),
        steps: landings(false),
        jumps: landings(true),
    };
    Art::Diagram(Scene {
        selection: Some(selection),
        ..Scene::after(rule_set, &history, 9)
    })
}

fn scenes(plies: usize) -> Art {
    let history = round(RuleSet::Fifteen, plies);
    Art::Replay(
        (0..=plies)
            .map(|ply| Scene::after(RuleSet::Fifteen, &history, ply))
            .collect(),
    )
}

fn compared() -> Art {
    let history = round(RuleSet::Classic, 20);
    let moves = history.legal_moves();
    Art::Review(Box::new(ReviewScene {
        balance: (0..=100_u8)
            .map(|ply| (f32::from(ply) / 9.0).sin())
            .collect(),
        marked_ply: Some(21),
        diagram: Scene {
            arrow: moves.last().copied(),
            mistake: Some(moves[0]),
            ..Scene::new(RuleSet::Classic, &history.position())
        },
    }))
}

fn ratings() -> Art {
    let rating = |round| 1500.0 + 150.0 * (f64::from(round) / 20.0).sin();
    Art::Rating((0..200).map(rating).collect())
}
