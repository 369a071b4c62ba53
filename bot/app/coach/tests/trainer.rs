//! Choosing puzzles, and rating those who try them.

use std::collections::HashSet;

use foxgeese_engine::coach::{Attempt, PoolPuzzle, Puzzle, Theme};
use foxgeese_engine::lab::search_baseline;
use foxgeese_engine::{History, Side};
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
            .filter(|it| it.puzzle.goal.side() == Side::Geese)
            .zip(difficulties)
            .map(with_difficulty),
    );
    let rng = &mut ChaCha8Rng::seed_from_u64(1);
    // The first is outside the level, and the second is from a longer pool.
    let mut seen = vec![0, 99];
    for _ in 0..5 {
        seen.extend(trainee(1500.0, None).choose(&pool, 0, &seen, rng));
    }
    assert_eq!(
        HashSet::from_iter(&seen[2..]),
        HashSet::from([&1, &2, &3, &4, &5])
    );
    assert_eq!(HashSet::from([seen[2], seen[3]]), HashSet::from([2, 3]));
    assert_eq!(
        trainee(1500.0, None).choose(&pool, 0, &seen, rng),
        Some(seen[2])
    );
    assert_eq!(trainee(9000.0, None).choose(&pool, 0, &seen, rng), Some(6));
}

#[test]
fn every_theme_can_be_picked_at_any_rating() {
    let (pool, rng) = (PoolPuzzle::shipped(), &mut ChaCha8Rng::seed_from_u64(1));
    for theme in Theme::ALL {
        for rating in [0.0, 1500.0, 4000.0] {
            let place = trainee(rating, Some(theme))
                .choose(pool, 0, &[], rng)
                .unwrap();
            assert!(pool[place].themes.contains(&theme));
            assert_eq!(pool[place].puzzle.goal.side(), theme.side());
        }
    }
}

#[test]
fn a_beginner_gets_short_puzzles_for_each_side_in_turn() {
    let (pool, rng) = (PoolPuzzle::shipped(), &mut ChaCha8Rng::seed_from_u64(1));
    for rating in [0.0, 1000.0, 1300.0] {
        let mut seen = Vec::new();
        for (turn, side) in (0..60).zip([Side::Geese, Side::Fox].iter().cycle()) {
            let place = trainee(rating, None)
                .choose(pool, turn, &seen, rng)
                .unwrap();
            let Puzzle { goal, moves, .. } = pool[place].puzzle;
            assert!(goal.side() == *side && moves <= 2, "{}", pool[place]);
            seen.push(place);
        }
    }
}

#[test]
fn a_theme_with_only_hard_puzzles_waits_for_a_higher_rating() {
    let waiting = |rating| {
        let is_ready =
            |&theme: &Theme| trainee(rating, None).is_ready_for(theme, PoolPuzzle::shipped());
        Vec::from_iter(Theme::ALL.into_iter().filter(|theme| !is_ready(theme)))
    };
    assert!(!waiting(0.0).contains(&Theme::BackingUp));
    assert_eq!(waiting(1500.0), [Theme::WaitingMove, Theme::Sacrifice]);
    assert_eq!(waiting(2000.0), []);
}

#[test]
fn an_untried_puzzle_comes_back_under_its_theme_or_with_none_if_it_is_not_too_hard() {
    let is_hard = |it: &&PoolPuzzle| it.themes == [Theme::Sacrifice];
    let hard = PoolPuzzle::shipped().iter().find(is_hard).unwrap();
    for (rating, theme, comes_back) in [
        (1500.0, Some(Theme::Sacrifice), true),
        (1500.0, None, false),
        (3000.0, Some(Theme::Wall), false),
        (3000.0, None, true),
    ] {
        assert_eq!(trainee(rating, theme).goes_back_to(hard), comes_back);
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
/// Over 100 puzzles, chance alone moves the share that is solved by about four points.
const SETTLED: usize = 300;

/// The rating after settling, the mean rating from then on, and the percentage then solved.
fn simulate(nodes: u64, seed: u64) -> (f64, f64, f64) {
    let (pool, rng) = (PoolPuzzle::shipped(), &mut ChaCha8Rng::seed_from_u64(seed));
    let (mut trainee, mut seen, mut tries) = (Trainee::default(), Vec::new(), Vec::new());
    for turn in 0..SETTLING + SETTLED {
        let place = trainee.choose(pool, turn as u32, &seen, rng).unwrap();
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
        100.0 * later.iter().filter(|it| it.1).count() as f64 / SETTLED as f64,
    )
}

/// `--nocapture` shows the figures.
#[test]
fn solvers_of_three_strengths_settle_in_order_and_then_solve_about_seven_in_ten() {
    for seed in 0..10 {
        let solvers = [10, 300, 1_000].map(|nodes| simulate(nodes, seed));
        println!("seed {seed}: {solvers:.0?}");
        assert!(solvers.is_sorted_by_key(|solver| solver.0), "{solvers:?}");
        for (settled, later, percent) in solvers {
            // The rating is by then within a level's width of where it stays.
            assert!((settled - later).abs() < 300.0, "{solvers:?}");
            assert!((60.0..=85.0).contains(&percent), "{solvers:?}");
        }
    }
}
