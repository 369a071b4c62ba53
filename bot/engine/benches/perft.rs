//! Leaves counted per second from each starting position.

use divan::Bencher;
use divan::counter::ItemsCount;
use foxgeese_engine::{Position, RuleSet, Side, perft};

fn main() {
    divan::main();
}

#[divan::bench(args = [RuleSet::Classic, RuleSet::Fifteen, RuleSet::Seventeen], sample_count = 20)]
fn from_the_start(bencher: Bencher, rule_set: RuleSet) {
    let (depth, leaves): (u32, u64) = match rule_set {
        RuleSet::Classic => (10, 33_944_366),
        RuleSet::Fifteen => (7, 9_500_920),
        _ => (8, 9_232_296),
    };
    let start = Position::start(rule_set, Side::Geese);
    bencher
        .counter(ItemsCount::new(leaves))
        .bench(|| assert_eq!(perft(divan::black_box(&start), depth), leaves));
}
