//! The computer player.

mod dead_position;
mod pressing_on;
mod styles;

pub use self::dead_position::is_dead;
use self::styles::{Judgement, Style};
use crate::chance::scramble;
use crate::eval::{Baseline, Learned, Timid};
use crate::network::Network;
use crate::search::{Choice, Horizon, Search, Settings};
use crate::searches::best_judgement;
use crate::{History, Level, Move, Side, trap_setting};

/// The move that the computer plays, or `None` if the game is over.
///
/// The same game, level and seed give the same move on every machine, and other seeds vary the
/// play. A search takes milliseconds and less than a megabyte, and shares nothing with any other.
pub fn best_move(history: &History, level: Level, seed: u64) -> Option<Move> {
    let style = Style::of(level, &history.position());
    if style.judgement == Judgement::Traps {
        return trap_setting::fox_move(history, style.nodes, seed);
    }
    let best_of = |moves: &[Move]| style.best_of(moves, history, seed);
    let usual = best_of(&history.legal_moves())?;
    // A fox's only way forward is a capture, and hard sees every safe one. Until then it waits
    // where it stands best, which is how a fox holds out.
    if (level, history.position().turn) == (Level::Hard, Side::Fox) {
        return Some(usual.play);
    }
    Some(pressing_on::instead_of(usual, history, style, best_of).unwrap_or(usual.play))
}

impl Style {
    fn best_of(self, moves: &[Move], history: &History, seed: u64) -> Option<Choice> {
        let position = history.position();
        let is_careless = scramble(scramble(seed) ^ position.key()) % 100 < self.careless_percent;
        let is_expert = self.judgement.is_expert();
        let horizon = match (is_careless, is_expert) {
            (true, _) => Horizon::Blind,
            (false, false) => Horizon::Captures,
            (false, true) => Horizon::AnyMove,
        };
        let settings = Settings {
            nodes: self.nodes,
            depth: if is_careless { 1 } else { self.depth },
            noise: self.noise,
            horizon,
            // The hand-written evaluation has no score for a draw, so a side that it rates below
            // nought would seek every repeat.
            shuns_repeats: is_expert,
            seeks_escape: is_expert,
        };
        let rule_set = position.rule_set;
        match self.judgement {
            Judgement::Timid => Search::new(history, Timid, settings, seed).run_among(moves),
            Judgement::Plain => Search::new(history, Baseline, settings, seed).run_among(moves),
            Judgement::Plan => {
                let plan = Learned::new(Network::embedded(rule_set)).with_baseline(16);
                Search::new(history, plan, settings, seed).run_among(moves)
            }
            Judgement::Expert | Judgement::Traps => {
                Search::new(history, best_judgement(rule_set), settings, seed).run_among(moves)
            }
        }
    }
}
