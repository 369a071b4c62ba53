//! The searches that the computer player, the coach and the lab share.

use crate::eval::{Baseline, Learned};
use crate::network::Network;
use crate::search::{Choice, Horizon, Search, Settings};
use crate::{History, RuleSet};

/// The most by which seeded chance moves the hard level's scores, so that equal moves take turns.
pub(crate) const NOISE: i32 = 16;
/// The sixteenths of the hand-written evaluation that go with the `classic` network. The solved
/// values say who wins but not how soon; this makes the winner hurry and the loser fight for room.
pub(crate) const PROGRESS: i32 = 6;

/// The evaluation that plays best.
pub(crate) fn best_judgement(rule_set: RuleSet) -> Learned<'static> {
    let baseline = match rule_set {
        RuleSet::Classic => PROGRESS,
        RuleSet::Thirteen | RuleSet::Fifteen | RuleSet::Seventeen => 0,
    };
    Learned::new(Network::embedded(rule_set)).with_baseline(baseline)
}

/// The best move against an opponent who makes no mistakes.
pub(crate) fn best_play(history: &History, nodes: u64, seed: u64) -> Option<Choice> {
    let settings = Settings {
        noise: NOISE,
        seeks_escape: true,
        ..Settings::full(nodes, Horizon::AnyMove)
    };
    let evaluator = best_judgement(history.position().rule_set);
    Search::new(history, evaluator, settings, seed).run()
}

/// The arena's yardstick: the search over the hand-written evaluation.
pub fn search_baseline(history: &History, nodes: u64, seed: u64) -> Option<Choice> {
    let settings = Settings::full(nodes, Horizon::Captures);
    Search::new(history, Baseline, settings, seed).run()
}

/// The search over a network that is still being trained.
pub fn search_network(
    history: &History,
    network: &Network,
    nodes: u64,
    seed: u64,
) -> Option<Choice> {
    let settings = Settings::full(nodes, Horizon::AnyMove);
    Search::new(history, Learned::new(network), settings, seed).run()
}
