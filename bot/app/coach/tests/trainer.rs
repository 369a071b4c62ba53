//! Choosing puzzles, and rating those who try them.

use std::collections::HashSet;

use foxgeese_engine::History;
use foxgeese_engine::coach::{Attempt, PoolPuzzle, Puzzle, Theme};
use foxgeese_engine::lab::search_baseline;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::coach::Trainee;
use crate::records::Rating;

fn trainee(value: f64, theme: Option<Theme>) -> Trainee {
    let rating = Rating {
        value,
        ..Rating::NEWCOMER
    };
    Trainee { rating, theme }
}

#[test]
fn no_puzzle_comes_twice_until_the_level_is_used_up_and_then_the_oldest_does() {
    let with_difficulty = |(puzzle, difficulty): (&PoolPuzzle, u16)| PoolPuzzle {
        difficulty,
        ..puzzle.clone()
    };
    let difficulties = [900, 1100, 1350, 1360, 1500, 1640, 1700];
    let pool = Vec::from_iter(
        PoolPuzzle::shipped()
            .iter()
            .zip(difficulties)
            .map(with_difficulty),
    );
    let rng = &mut ChaCha8Rng::seed_from_u64(1);
    // The first is outside the level, and the second is from a longer pool.
    let mut seen = vec![0, 99];
    for _ in 0..5 {
        seen.extend(trainee(1500.0, None).choose(&pool, &seen, rng));
    }
    assert_eq!(
        HashSet::from_iter(&seen[2..]),
        HashSet::from([&1, &2, &3, &4, &5])
    );
    assert_eq!(HashSet::from([seen[2], seen[3]]), HashSet::from([2, 3]));
    assert_eq!(
        trainee(1500.0, None).choose(&pool, &seen, rng),
        Some(seen[2])
    );
    assert_eq!(trainee(9000.0, None).choose(&pool, &seen, rng), Some(6));
}

#[test]
fn every_theme_can_be_picked_at_any_rating() {
    let (pool, rng) = (PoolPuzzle::shipped(), &mut ChaCha8Rng::seed_from_u64(1));
    for theme in Theme::ALL {
        for rating in [0.0, 1500.0, 4000.0] {
            let place = trainee(rating, Some(theme)).choose(pool, &[], rng).unwrap();
            assert!(pool[place].themes.contains(&theme));
            assert_eq!(pool[place].puzzle.goal.side(), theme.side());
        }
    }
}

/// The arena's alpha-beta search plays as it would in a game. It had no part in the difficulties.
fn solves(puzzle: Puzzle, nodes: u64, rng: &mut impl Rng) -> bool {
    let mut game = History::new(puzzle.position);
    loop {
        let play = search_baseline(&game, nodes, rng.random()).unwrap().play;
        match puzzle.attempt(&game, play) {
            Attempt::Continues { reply } => game.play(play).and(game.play(reply)).unwrap(),
            end => return end == Attempt::Solved,
        }
    }
}

const SETTLING: usize = 30;
const SETTLED: usize = 100;

/// The rating after settling, the mean rating from then on, and how many were then solved.
fn simulate(nodes: u64, seed: u64) -> (f64, f64, usize) {
    let (pool, rng) = (PoolPuzzle::shipped(), &mut ChaCha8Rng::seed_from_u64(seed));
    let (mut trainee, mut seen, mut tries) = (Trainee::default(), Vec::new(), Vec::new());
    for _ in 0..SETTLING + SETTLED {
        let place = trainee.choose(pool, &seen, rng).unwrap();
        assert!(!seen.contains(&place));
        let solved = solves(pool[place].puzzle, nodes, rng);
        seen.push(place);
        tries.push((trainee.rating, solved));
        trainee.rate(&pool[place], solved);
    }
    let later = &tries[SETTLING..];
    assert!(!later[0].0.is_provisional());
    let mean = later.iter().map(|(rating, _)| rating.value).sum::<f64>() / SETTLED as f64;
    (
        later[0].0.value,
        mean,
        later.iter().filter(|it| it.1).count(),
    )
}

/// `--nocapture` shows the figures.
#[test]
fn solvers_of_three_strengths_settle_in_order_and_then_solve_about_seven_in_ten() {
    const RUNS: usize = 10;
    let mut totals = [0; 3];
    for seed in 0..RUNS as u64 {
        let solvers = [10, 300, 1_000].map(|nodes| simulate(nodes, seed));
        println!("seed {seed}: {solvers:.0?}");
        assert!(solvers.is_sorted_by_key(|solver| solver.0), "{solvers:?}");
        for ((settled, later, solved), total) in solvers.into_iter().zip(&mut totals) {
            assert!((settled - later).abs() < 200.0, "{solvers:?}");
            *total += solved;
        }
    }
    let percents = totals.map(|solved| 100 * solved / (RUNS * SETTLED));
    assert!(
        percents.iter().all(|it| (60..85).contains(it)),
        "{percents:?}"
    );
}
