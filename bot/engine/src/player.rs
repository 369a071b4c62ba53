//! The computer player.

use crate::chance::scramble;
use crate::eval::{Baseline, Learned};
use crate::network::Network;
use crate::search::{Choice, Horizon, Search, Settings};
use crate::searches::best_play;
use crate::{History, Level, Move, RuleSet, Side, Strength, trap_setting};

const HARD_NODES: u64 = 30_000;

/// The move that the computer plays, or `None` if the game is over.
///
/// The same game, level and seed give the same move on every machine, and other seeds vary the
/// play. A search takes milliseconds and less than a megabyte, and shares nothing with any other.
pub fn best_move(history: &History, level: Level, seed: u64) -> Option<Move> {
    Strength::from(level).choose(history, seed)
}

impl Strength {
    /// As [`best_move`], at any level.
    pub fn choose(self, history: &History, seed: u64) -> Option<Move> {
        let position = history.position();
        let choice = match self {
            Self::Beginner => glance(history, 6, seed),
            Self::Easy => glance(history, 4, seed),
            Self::Casual => glance(history, 2, seed),
            Self::Medium => medium(history, seed),
            Self::Tricky => best_play(history, 100, seed),
            Self::Tough => best_play(history, 1_000, seed),
            Self::Hard if (position.rule_set, position.turn) == (RuleSet::Classic, Side::Fox) => {
                return trap_setting::fox_move(history, HARD_NODES / 2, seed);
            }
            Self::Hard => best_play(history, HARD_NODES, seed),
        };
        choice.map(|choice| choice.play)
    }
}

/// Looks one move ahead and judges loosely. Its geese have a plan, and now and then follow it
/// without checking what the fox could take.
fn glance(history: &History, noise_quarters: i32, seed: u64) -> Option<Choice> {
    let position = history.position();
    let glance = |noise: i32, horizon| Settings {
        depth: 1,
        noise: noise * noise_quarters / 4,
        ..Settings::full(0, horizon)
    };
    if position.turn == Side::Fox {
        return Search::new(history, Baseline, glance(120, Horizon::Captures), seed).run();
    }
    // The more geese a flock can spare, the more careless it has to be to lose.
    let (noise, careless_percent) = match position.rule_set {
        RuleSet::Classic => (150, 15),
        RuleSet::Fifteen => (300, 70),
        RuleSet::Seventeen => (200, 15),
    };
    let horizon = if scramble(scramble(seed) ^ position.key()) % 100 < careless_percent {
        Horizon::Blind
    } else {
        Horizon::Captures
    };
    let plan = Learned::new(Network::embedded(position.rule_set)).with_baseline(16);
    Search::new(history, plan, glance(noise, horizon), seed).run()
}

/// Sees forks and traps in one, and judges by the hand-written evaluation.
fn medium(history: &History, seed: u64) -> Option<Choice> {
    let settings = Settings {
        depth: 3,
        noise: 30,
        ..Settings::full(5_000, Horizon::Captures)
    };
    Search::new(history, Baseline, settings, seed).run()
}
