//! How long the coach takes, on one core.

use divan::{Bencher, black_box};
use foxgeese_engine::coach::{self, Calendar, Puzzle};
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

/// Each sample is the next of the longest puzzles.
fn sundays() -> impl FnMut() -> Puzzle {
    let longest: Vec<Puzzle> = Calendar::shipped()
        .puzzles()
        .filter(|p| p.moves == 5)
        .collect();
    let mut puzzles = longest.into_iter().cycle();
    move || puzzles.next().expect("there are Sundays")
}

#[divan::bench(sample_count = 145, sample_size = 1)]
fn solution(bencher: Bencher) {
    bencher
        .with_inputs(sundays())
        .bench_local_refs(|puzzle| puzzle.solution());
}

#[divan::bench(args = [true, false], sample_count = 145, sample_size = 1)]
fn first_attempt(bencher: Bencher, is_right: bool) {
    let mut next = sundays();
    let input = || {
        let puzzle = next();
        let (game, key) = (History::new(puzzle.position), puzzle.solution()[0]);
        let play = game
            .legal_moves()
            .into_iter()
            .find(|&play| (play == key) == is_right);
        (puzzle, game, play.expect("every puzzle has a choice"))
    };
    bencher
        .with_inputs(input)
        .bench_local_refs(|(puzzle, game, play)| puzzle.attempt(game, *play));
}
