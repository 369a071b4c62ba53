//! Puzzles in which one move must ward off what the other side would force.

use super::play::quickest;
use super::{Attempt, Goal, Puzzle};
use crate::coach::facts::moves_of;
use crate::{Move, Position};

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

    pub(super) fn safe_moves(&self) -> Vec<Move> {
        let (mut prover, mut moves) = (self.prover(), moves_of(&self.position));
        moves.retain(|&play| !prover.forces(&self.position.after(play), Self::SAFE_MOVES));
        moves
    }

    pub(super) fn attempt_defence(&self, play: Move) -> Attempt {
        let after = self.position.after(play);
        match quickest(&mut self.prover(), &after, Self::SAFE_MOVES) {
            None => Attempt::Solved,
            Some((reply, _)) => Attempt::Fails {
                refutation: Some(reply),
            },
        }
    }
}
