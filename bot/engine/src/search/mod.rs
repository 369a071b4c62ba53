//! Iterative alpha-beta search within a node budget.
//!
//! No move is ever pruned unseen, so a winning or losing score is a proof.

mod node;
mod ordering;
pub(crate) mod score;
mod table;

use self::ordering::Ordering;
use self::score::{WIN, plies_to_end};
use self::table::Table;
use crate::chance::scramble;
use crate::eval::Evaluator;
use crate::{History, Move, Position};

const MAX_DEPTH: u8 = 64;

/// What the search sees of the fox's turn where its depth runs out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Horizon {
    /// Nothing, so a goose that hangs goes unnoticed.
    Blind,
    /// The captures.
    Captures,
    /// The whole turn, so that the evaluation always has the geese to move.
    AnyMove,
}

/// How hard and how carefully to search.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Settings {
    /// The search stops after this many positions, but always finishes one ply.
    pub(crate) nodes: u64,
    /// The search stops at this many plies.
    pub(crate) depth: u8,
    /// The most by which an evaluation is off, by seeded chance.
    pub(crate) noise: i32,
    pub(crate) horizon: Horizon,
    /// Whether a return to any earlier position counts as a draw, so that the side that is
    /// ahead makes progress. Otherwise that holds only where the rules draw by repetition.
    pub(crate) shuns_repeats: bool,
    /// Whether to go past the budget while every move tried in a pass loses by force. Without it,
    /// a loss may be proved for the chosen move alone, which is good enough for a quick guess.
    pub(crate) seeks_escape: bool,
}

impl Settings {
    /// The strongest search of `nodes`.
    pub(crate) const fn full(nodes: u64, horizon: Horizon) -> Self {
        Self {
            nodes,
            depth: MAX_DEPTH,
            noise: 0,
            horizon,
            shuns_repeats: true,
            seeks_escape: false,
        }
    }
}

/// A move with its score for the side that plays it.
#[derive(Clone, Copy, Debug)]
pub struct Choice {
    /// The best move found.
    pub play: Move,
    /// On the evaluation's scale, or far beyond it for a proved result.
    pub score: i32,
}

/// The node budget has run out, and the score in hand means nothing.
struct OutOfNodes;

pub(crate) struct Search<E> {
    evaluator: E,
    settings: Settings,
    seed: u64,
    root: Position,
    root_moves: Vec<Move>,
    table: Table,
    ordering: Ordering,
    /// The keys of the positions that led to the one being searched, oldest first.
    line: Vec<u64>,
    nodes: u64,
    node_limit: u64,
}

impl<E: Evaluator> Search<E> {
    pub(crate) fn new(history: &History, evaluator: E, settings: Settings, seed: u64) -> Self {
        let seed = scramble(seed);
        let root = history.position();
        // The first of equally good moves wins, so the seed decides between them.
        let mut root_moves = history.legal_moves();
        root_moves.sort_by_key(|&play| scramble(root.after(play).key() ^ seed));
        Self {
            evaluator,
            settings,
            seed,
            root,
            root_moves,
            table: Table::for_budget(settings.nodes),
            ordering: Ordering::new(),
            line: history.reversible().iter().map(Position::key).collect(),
            nodes: 0,
            node_limit: u64::MAX,
        }
    }

    /// As [`Self::run`], with only these moves to choose from.
    pub(crate) fn run_among(mut self, moves: &[Move]) -> Option<Choice> {
        self.root_moves.retain(|play| moves.contains(play));
        self.run()
    }

    /// The best move found, or `None` if there is none.
    pub(crate) fn run(&mut self) -> Option<Choice> {
        let mut best = None;
        for depth in 1..=self.settings.depth {
            let finished = self.search_root(depth.into(), &mut best).is_ok();
            if is_settled(best?.score, depth) || !finished {
                break;
            }
            self.node_limit = self.settings.nodes;
        }
        best
    }

    /// Every legal move, with its score from the deepest pass that was finished.
    pub(crate) fn score_all(&mut self) -> Vec<Choice> {
        let mut scored = Vec::new();
        for depth in 1..=self.settings.depth {
            let moves = self.root_moves.clone();
            let score = |play| {
                let child = self.root.after(play);
                let score = self.search_child(&child, depth.into(), 0, (-WIN, WIN), true, 0)?;
                Ok(Choice { play, score })
            };
            match moves.into_iter().map(score).collect() {
                Ok(deeper) => scored = deeper,
                Err(OutOfNodes) => break,
            }
            if scored
                .iter()
                .all(|choice: &Choice| is_settled(choice.score, depth))
            {
                break;
            }
            self.node_limit = self.settings.nodes;
        }
        scored
    }

    /// The best move so far goes first, so even an unfinished pass can only improve `best`.
    fn search_root(&mut self, depth: i32, best: &mut Option<Choice>) -> Result<(), OutOfNodes> {
        let (mut alpha, limit) = (-WIN, self.node_limit);
        for tried in 0..self.root_moves.len() {
            let play = self.root_moves[tried];
            let child = self.root.after(play);
            let score = self.search_child(&child, depth, 0, (alpha, WIN), tried == 0, 0)?;
            if score > alpha {
                alpha = score;
                *best = Some(Choice { play, score });
                self.root_moves[..=tried].rotate_right(1);
                let is_lost = score < 0 && plies_to_end(score).is_some();
                self.node_limit = if is_lost && self.settings.seeks_escape {
                    u64::MAX
                } else {
                    limit
                };
            }
        }
        Ok(())
    }
}

/// Whether a score is a proved result that a pass of `depth` plies has seen to its end.
fn is_settled(score: i32, depth: u8) -> bool {
    plies_to_end(score).is_some_and(|plies| plies <= depth.into())
}
