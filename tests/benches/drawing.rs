//! How long each picture takes to draw and encode on one thread, and how large it is.

use divan::Bencher;
use foxgeese::render::{
    Mistake, ReviewScene, Scene, Selection, board_png, rating_png, replay_gif, review_png,
};
use foxgeese_engine::{History, Move, Position, RuleSet, Side};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

const ROUND_LENGTHS: [usize; 2] = [100, 1000];

fn main() {
    for rule_set in RuleSet::ALL {
        println!(
            "board {rule_set}: {} bytes",
            board_png(&busy_board(rule_set)).len()
        );
    }
    for plies in ROUND_LENGTHS {
        println!("replay {plies}: {} bytes", replay_gif(&scenes(plies)).len());
    }
    println!("review: {} bytes", review_png(&compared()).len());
    println!("rating: {} bytes", rating_png(&ratings()).len());
    divan::main();
}

#[divan::bench(args = RuleSet::ALL)]
fn board(bencher: Bencher, rule_set: RuleSet) {
    let scene = busy_board(rule_set);
    bencher.bench_local(|| board_png(&scene));
}

#[divan::bench(args = ROUND_LENGTHS, sample_count = 20)]
fn replay(bencher: Bencher, plies: usize) {
    let scenes = scenes(plies);
    bencher.bench_local(|| replay_gif(&scenes));
}

#[divan::bench]
fn review(bencher: Bencher) {
    let review = compared();
    bencher.bench_local(|| review_png(&review));
}

#[divan::bench]
fn rating(bencher: Bencher) {
    let ratings = ratings();
    bencher.bench_local(|| rating_png(&ratings));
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
fn busy_board(rule_set: RuleSet) -> Scene {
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
    Scene {
        selection: Some(selection),
        ..Scene::after(&history, 9)
    }
}

fn scenes(plies: usize) -> Vec<Scene> {
    let history = round(RuleSet::Fifteen, plies);
    (0..=plies).map(|ply| Scene::after(&history, ply)).collect()
}

fn compared() -> ReviewScene {
    let history = round(RuleSet::Classic, 20);
    let moves = history.legal_moves();
    ReviewScene {
        balance: (0..=100_u8)
            .map(|ply| (f32::from(ply) / 9.0).sin())
            .collect(),
        marked_ply: Some(21),
        board: Scene {
            arrow: moves.last().copied(),
            mistake: Some(Mistake {
                played: moves[0],
                caption: "Played".into(),
                arrow_caption: "Better".into(),
            }),
            ..Scene::new(&history.position())
        },
    }
}

fn ratings() -> Vec<f64> {
    (0..200)
        .map(|round| 1500.0 + 150.0 * (f64::from(round) / 20.0).sin())
        .collect()
}
