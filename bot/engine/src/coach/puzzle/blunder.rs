//! Puzzles from the moves that a player got wrong in a game.

use super::{Calendar, Goal, Puzzle};
use crate::{History, Move, Position, RuleSet, Side};

/// To miss or allow a longer line is no blunder.
const LONGEST_LINE: u8 = 3;
/// Nor is a move that forces the goal this slowly.
const SLOWEST_LINE: u8 = 5;
/// An oversight often lasts several turns, so the plies that follow one are passed over.
const PLIES_APART: usize = 6;
const MOST_IN_A_GAME: usize = 3;

/// A move that is proved to miss a short forced goal, or to allow one that could be stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blunder {
    /// The position before the move, with what could have been done there.
    pub puzzle: Puzzle,
    /// What was played, which does not solve the puzzle.
    pub played: Move,
}

impl Blunder {
    /// The first few blunders of `side`. Puzzles are `classic`, so no other game has any; and a
    /// position of the calendar is left for its day.
    pub fn find_in(game: &History, side: Side) -> Vec<Self> {
        let (mut found, mut next_ply) = (Vec::<Self>::new(), 0);
        for (ply, (&position, &played)) in game.positions().iter().zip(game.moves()).enumerate() {
            let is_wanted = position.turn == side && found.len() < MOST_IN_A_GAME;
            if is_wanted
                && ply >= next_ply
                && let Some(puzzle) = puzzle_of(position, played)
                && found.iter().all(|earlier| earlier.puzzle != puzzle)
                && !Calendar::shipped().has(&position)
            {
                found.push(Self { puzzle, played });
                next_ply = ply + PLIES_APART;
            }
        }
        found
    }
}

fn puzzle_of(mut position: Position, played: Move) -> Option<Puzzle> {
    // A puzzle counts toward the draw from 0, so its proof would not hold for a game about to end.
    let until_draw = position.rules().draw_limit - position.quiet_plies;
    if position.rule_set != RuleSet::Classic || until_draw < 2 * u16::from(SLOWEST_LINE) {
        return None;
    }
    position.quiet_plies = 0;
    let mut prover = Goal::of(position.turn).prover(position);
    let gains = |position| Puzzle::shortest(position, LONGEST_LINE).filter(|it| !it.is_poisoned());
    if prover.works(&position, played, SLOWEST_LINE) {
        return None;
    }
    gains(position).or_else(|| {
        gains(position.after(played))?;
        Some(Puzzle::defence(position)).filter(|defence| !defence.safe_moves().is_empty())
    })
}
