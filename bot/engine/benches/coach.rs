//! How long the coach takes, on one core.

use divan::{Bencher, black_box};
use foxgeese_engine::coach::{self, Calendar, Goal, Puzzle};
use foxgeese_engine::{History, Level, Move, Position, RuleSet, Side, best_move};

fn main() {
    divan::main();
}

/// The first `plies` of the first seeded game between medium players that lasts so long.
fn round(rule_set: RuleSet, plies: usize) -> History {
    let attempt = |seed| {
        let mut game = History::new(Position::start(rule_set, Side::Geese));
        while game.moves().len() < plies {
            let play = best_move(&game, Level::Medium, seed)?;
            game.play(play).ok()?;
        }
        Some(game)
    };
    (0..1_000).find_map(attempt).expect("some game lasts")
}

/// A round in which both sides put off the end for as long as they can, up to `plies`.
fn dawdling(rule_set: RuleSet, plies: usize) -> History {
    let attempt = |seed: usize| {
        let mut game = History::new(Position::start(rule_set, Side::Geese));
        while game.moves().len() < plies {
            let (position, mut moves) = (game.position(), game.legal_moves());
            let turns = (seed + 7 * game.moves().len()) % moves.len().max(1);
            moves.rotate_left(turns);
            let needs_progress = position.quiet_plies() + 20 > rule_set.rules().draw_limit;
            let badness = |&play: &Move| {
                let after = position.after(play);
                let ends = after.outcome().is_some();
                (
                    ends,
                    play.is_jump() && !rule_set.rules().geese_retreat,
                    (after.quiet_plies() == 0) != needs_progress,
                )
            };
            game.play(moves.into_iter().min_by_key(badness)?).ok()?;
        }
        Some(game)
    };
    (0..1_000).find_map(attempt).expect("some game lasts")
}

#[divan::bench(args = RuleSet::ALL, sample_count = 3)]
fn review_100_plies(bencher: Bencher, rule_set: RuleSet) {
    let game = round(rule_set, 100);
    bencher.bench(|| coach::review(black_box(&game)));
}

#[divan::bench(args = [(RuleSet::Classic, 1_000), (RuleSet::Fifteen, 1_000), (RuleSet::Fifteen, 3_000)], sample_count = 2)]
fn review_long(bencher: Bencher, (rule_set, plies): (RuleSet, usize)) {
    let game = dawdling(rule_set, plies);
    bencher.bench(|| coach::review(black_box(&game)));
}

/// Each sample is the next position of a round, so the slowest sample is the worst position.
#[divan::bench(args = RuleSet::ALL, sample_count = 100, sample_size = 1)]
fn hint(bencher: Bencher, rule_set: RuleSet) {
    let mut game = round(rule_set, 100);
    let earlier = || {
        game.undo();
        game.clone()
    };
    bencher
        .with_inputs(earlier)
        .bench_local_refs(|game| coach::hint(game, None));
}

/// Every trap or every goose that takes five moves.
fn sundays(goal: Goal) -> Vec<Puzzle> {
    let puzzles = Calendar::shipped().puzzles();
    puzzles.filter(|p| p.moves == 5 && p.goal == goal).collect()
}

/// Each sample is the next puzzle, so the slowest sample is the worst puzzle.
#[divan::bench(args = [Goal::TrapFox, Goal::WinGoose], sample_count = 73, sample_size = 1)]
fn solution(bencher: Bencher, goal: Goal) {
    let mut puzzles = sundays(goal).into_iter().cycle();
    bencher
        .with_inputs(|| puzzles.next().expect("there are Sundays"))
        .bench_local_refs(|puzzle| puzzle.solution());
}

/// The samples go through every first move, right or wrong, of every such puzzle.
#[divan::bench(args = [Goal::TrapFox, Goal::WinGoose], sample_count = 1_500, sample_size = 1)]
fn attempt(bencher: Bencher, goal: Goal) {
    let first_moves = |puzzle: Puzzle| {
        let moves = History::new(puzzle.position).legal_moves();
        moves.into_iter().map(move |play| (puzzle, play))
    };
    let mut tries = sundays(goal).into_iter().flat_map(first_moves).cycle();
    bencher
        .with_inputs(|| tries.next().expect("there are Sundays"))
        .bench_local_refs(|(puzzle, play)| puzzle.attempt(&History::new(puzzle.position), *play));
}
