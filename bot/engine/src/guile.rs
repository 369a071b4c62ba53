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

/// The fox's move, with the score that `guile` expects from it in practice.
pub fn search_with_guile(
    history: &History,
    guile: &Network,
    nodes: u64,
    seed: u64,
) -> Option<Choice> {
    let mut theory = Learned::new(Network::embedded(RuleSet::Classic)).with_baseline(t("XB", 0));
    theory.offset = t("XO", 0);
    let nodes = t("NODES", nodes as i32) as u64;
    // A repetition saves nothing in these rules, and the fox must not count on one.
    let settings = Settings {
        shuns_repeats: t("XR", 0) == 1,
        ..Settings::full(nodes, Horizon::AnyMove)
    };
    let mut practice = Learned::new(guile);
    let (w, noise) = (t("XW", 8), t("XN", 8));
    let scored = Search::new(history, theory, settings, seed).score_all();
    let xm = t("XM", 0);
    let deep = Search::new(
        history,
        Learned::new(guile),
        Settings {
            nodes: t("XP", 0) as u64,
            ..settings
        },
        seed,
    )
    .score_all();
    let weighed = scored.into_iter().map(
        |Choice {
             play,
             score: in_theory,
         }| {
            let after = history.position().after(play);
            let score = for_fox(&mut practice, &after);
            let whim = jitter(after.key() ^ seed, noise);
            // A proved result counts by its distance alone.
            let merit = match plies_to_end(in_theory) {
                Some(_) => w * in_theory,
                None => {
                    w * in_theory / 4
                        + (score * (4 - xm)
                            + xm * deep.iter().find(|c| c.play == play).unwrap().score)
                            / 4
                        + whim
                }
            };
            (merit, Choice { play, score })
        },
    );
    weighed
        .max_by_key(|&(merit, _)| merit)
        .map(|(_, choice)| choice)
}

fn for_fox(evaluator: &mut Learned, position: &Position) -> i32 {
    match position.outcome().map(|outcome| outcome.winner()) {
        None => -evaluator.evaluate(position),
        Some(None) => 0,
        Some(Some(_)) => CERTAIN,
    }
}

fn t(name: &str, default: i32) -> i32 {
    std::env::var(name).map_or(default, |v| v.parse().unwrap())
}
