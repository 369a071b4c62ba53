//! The hard fox in `classic`.
//!
//! The fox starts lost and is seldom better than drawn, so most of its moves are equal in
//! theory. Among them it takes the one that has done best against geese who make mistakes, which
//! a second network has learned.

use crate::chance::jitter;
use crate::eval::{CERTAIN, Evaluator, Learned};
use crate::network::Network;
use crate::search::score::plies_to_end;
use crate::search::{Choice, Horizon, Search, Settings};
use crate::{History, Position, RuleSet};

/// How many times as much the solved value counts as the result in practice.
const THEORY_WEIGHT: i32 = 2;
/// The most that seeded chance adds to a move's merit, so that equal moves take turns.
const WHIM: i32 = 8;

/// The fox's move, with the score that `guile` expects from it in practice.
pub fn search_with_guile(
    history: &History,
    guile: &Network,
    nodes: u64,
    seed: u64,
) -> Option<Choice> {
    let theory = Learned::new(Network::embedded(RuleSet::Classic));
    // A repetition saves nothing in these rules, and the fox must not count on one.
    let settings = Settings {
        shuns_repeats: false,
        ..Settings::full(nodes, Horizon::AnyMove)
    };
    let mut practice = Learned::new(guile);
    let weigh = |in_theory: Choice| {
        let after = history.position().after(in_theory.play);
        let score = for_fox(&mut practice, &after);
        let merit = match plies_to_end(in_theory.score) {
            // A proved result counts by its distance alone.
            Some(_) => THEORY_WEIGHT * in_theory.score,
            None => THEORY_WEIGHT * in_theory.score + score + jitter(after.key() ^ seed, WHIM),
        };
        (merit, Choice { score, ..in_theory })
    };
    let scored = Search::new(history, theory, settings, seed).score_all();
    let best = scored
        .into_iter()
        .map(weigh)
        .max_by_key(|&(merit, _)| merit);
    best.map(|(_, choice)| choice)
}

fn for_fox(evaluator: &mut Learned, position: &Position) -> i32 {
    match position.outcome().map(|outcome| outcome.winner()) {
        None => -evaluator.evaluate(position),
        Some(None) => 0,
        Some(Some(_)) => CERTAIN,
    }
}
