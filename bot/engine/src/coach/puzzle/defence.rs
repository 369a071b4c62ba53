//! Puzzles in which each move must ward off what the other side would force.

use std::cmp::Reverse;

use super::play::{looks, quickest};
use super::{Attempt, Goal, Puzzle};
use crate::coach::facts::{after, moves_of};
use crate::coach::proofs::forced_line;
use crate::coach::prover::Prover;
use crate::{History, Move, Position};

impl Puzzle {
    /// A defence holds if the other side cannot force its own goal within this many moves.
    pub const SAFE_MOVES: u8 = 4;

    /// The defence that a position asks of the side to move, if only one move holds; and that
    /// move. One that puts the end off by just a move convinces nobody, and makes no puzzle.
    pub fn find_defence(position: Position) -> Option<(Self, Move)> {
        let puzzle = Self::defence(position);
        let [key] = puzzle.safe_moves()[..] else {
            return None;
        };
        let only_delays = (puzzle.prover()).forces(&position.after(key), Self::SAFE_MOVES + 1);
        (!only_delays).then_some((puzzle, key))
    }

    pub(super) fn defence(position: Position) -> Self {
        Self {
            position,
            goal: Goal::defence_of(position.turn),
            moves: 1,
        }
    }

    /// How the other side forces its goal, once a wrong move has ended `history`. It is empty
    /// unless this is a defence.
    pub fn punishment(&self, history: &History) -> Vec<Move> {
        match self.goal.is_defence() {
            true => forced_line(history, self.goal.aim(), true, Self::SAFE_MOVES),
            false => Vec::new(),
        }
    }

    pub(super) fn safe_moves(&self) -> Vec<Move> {
        safe_moves(&mut self.prover(), &self.position)
    }

    pub(super) fn first_safe_move(&self, position: &Position) -> Option<Move> {
        safe_moves(&mut self.prover(), position).first().copied()
    }

    /// `moves` is how many the solver has left, with `play`.
    pub(super) fn attempt_defence(&self, position: &Position, play: Move, moves: u8) -> Attempt {
        let (mut prover, after) = (self.prover(), position.after(play));
        if let Some((reply, _)) = quickest(&mut prover, &after, Self::SAFE_MOVES) {
            return Attempt::Fails {
                refutation: Some(reply),
            };
        }
        let goes_on = moves > 1 && after.outcome().is_none();
        let reply = goes_on.then(|| hardest_attack(&mut prover, &after));
        (reply.flatten()).map_or(Attempt::Solved, |reply| Attempt::Continues { reply })
    }

    pub(super) fn defence_solution(&self) -> Vec<Move> {
        let mut game = History::new(self.position);
        while let Some(play) = self.hint(&game) {
            let attempt = self.attempt(&game, play);
            game = after(&game, play);
            let Attempt::Continues { reply } = attempt else {
                break;
            };
            game = after(&game, reply);
        }
        game.moves().to_vec()
    }
}

fn safe_moves(prover: &mut Prover, position: &Position) -> Vec<Move> {
    let mut moves = moves_of(position);
    moves.retain(|&play| !prover.forces(&position.after(play), Puzzle::SAFE_MOVES));
    moves
}

/// Of the moves that give no goose away, one that leaves the solver the fewest safe ones.
fn hardest_attack(prover: &mut Prover, position: &Position) -> Option<Move> {
    moves_of(position).into_iter().max_by_key(|&play| {
        let [geese, freedom @ ..] = looks(position, play);
        let safe = safe_moves(prover, &position.after(play)).len();
        (geese, Reverse(safe), freedom)
    })
}
