//! The time and the memory of one move of the computer, early in a game.

use divan::{AllocProfiler, Bencher};
use foxgeese_engine::{History, Level, Position, RuleSet, Side, analyse, best_move};

#[global_allocator]
static ALLOCATOR: AllocProfiler = AllocProfiler::system();

fn main() {
    divan::main();
}

fn after(rule_set: RuleSet, plies: u64) -> History {
    let mut game = History::new(Position::start(rule_set, Side::Geese));
    for seed in 0..plies {
        let play = best_move(&game, Level::Medium, seed).expect("no game ends this soon");
        game.play(play).expect("the computer plays legal moves");
    }
    game
}

#[divan::bench(args = RuleSet::ALL, sample_count = 30)]
fn hard_geese(bencher: Bencher, rule_set: RuleSet) {
    let game = after(rule_set, 6);
    bencher.bench(|| best_move(&game, Level::Hard, 1));
}

#[divan::bench(args = RuleSet::ALL, sample_count = 30)]
fn hard_fox(bencher: Bencher, rule_set: RuleSet) {
    let game = after(rule_set, 7);
    bencher.bench(|| best_move(&game, Level::Hard, 1));
}

#[divan::bench(args = RuleSet::ALL, sample_count = 30)]
fn analyse_20_000_nodes(bencher: Bencher, rule_set: RuleSet) {
    let game = after(rule_set, 6);
    bencher.bench(|| analyse(&game, 20_000));
}
