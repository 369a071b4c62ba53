//! Who can play in the arena.

use std::fmt;
use std::str::FromStr;

use anyhow::Context;
use foxgeese_engine::lab::search_baseline;
use foxgeese_engine::{History, Level, Move, best_move};
use rand::prelude::*;

use crate::solver::{Tables, Value};

/// A way of choosing moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    /// The bot at one of its levels.
    Level(Level),
    /// Any legal move.
    Random,
    /// Any move that keeps the exact value, and when winning one that makes progress if it can.
    Tables,
    /// The hand-written evaluation, searched for this many nodes.
    Baseline(u64),
}

impl Player {
    /// The player's move in a game that is not over.
    pub fn choose(
        self,
        game: &History,
        tables: Option<&Tables>,
        rng: &mut impl Rng,
    ) -> anyhow::Result<Move> {
        let play = match self {
            Self::Level(level) => best_move(game, level, rng.random()),
            Self::Random => game.legal_moves().choose(rng).copied(),
            Self::Baseline(nodes) => search_baseline(game, nodes, rng.random()).map(|c| c.play),
            Self::Tables => {
                let position = game.position();
                let tables = tables.context("the player `tables` needs --tables DIR")?;
                let mut moves = tables.move_values(&position)?;
                moves.shuffle(rng);
                let resets = |play| position.after(play).quiet_plies() == 0;
                let rank =
                    |&(play, value): &(Move, Value)| (value, value == Value::Win && resets(play));
                moves.into_iter().max_by_key(rank).map(|(play, _)| play)
            }
        };
        play.context("the game is over")
    }
}

impl FromStr for Player {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match (text, text.strip_prefix("baseline:")) {
            ("random", _) => Some(Self::Random),
            ("tables", _) => Some(Self::Tables),
            (_, Some(nodes)) => nodes.parse().ok().map(Self::Baseline),
            _ => text.parse().ok().map(Self::Level),
        }
        .ok_or("expected a level from beginner to hard, random, tables or baseline:NODES")
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Level(level) => level.fmt(f),
            Self::Random => f.write_str("random"),
            Self::Tables => f.write_str("tables"),
            Self::Baseline(nodes) => write!(f, "baseline:{nodes}"),
        }
    }
}
