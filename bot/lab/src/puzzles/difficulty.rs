//! Estimates how hard a puzzle is, from how often programs of limited patience fail it.

use std::cmp::Reverse;
use std::collections::HashMap;

use foxgeese_engine::coach::{Attempt, Puzzle};
use foxgeese_engine::{History, Move, Outcome, Position, Side};
use rand::prelude::*;

use super::kind::glance;

/// How many moves each program may look at in a turn.
const PANEL: [usize; 10] = [1, 3, 9, 27, 81, 243, 729, 2_187, 6_561, 19_683];
const TRIES_EACH: usize = 10;
/// The scale is a choice: three times the effort is worth 200 points.
const EASIEST: u16 = 900;
const POINTS_A_FAILURE: u16 = 20;
/// The programs' first guess is often right move after move, which does not make a long puzzle easy.
const LEAST_POINTS_A_MOVE: u16 = 200;

pub(super) fn difficulty(puzzle: &Puzzle, rng: &mut impl Rng) -> u16 {
    // Judging a move costs more than most tries do, and the same moves keep coming.
    let mut judged = HashMap::new();
    let mut solves = |looks| {
        let mut game = History::new(puzzle.position);
        loop {
            let play = Solver { looks }.choose(puzzle, &game, rng)?;
            let turn = (game.position(), puzzle.moves_left(&game), play);
            match *judged
                .entry(turn)
                .or_insert_with(|| puzzle.attempt(&game, play))
            {
                Attempt::Solved => return Some(()),
                Attempt::Fails { .. } => return None,
                Attempt::Continues { reply } => game.play(play).and(game.play(reply)).ok()?,
            }
        }
    };
    let tries = PANEL.repeat(TRIES_EACH).into_iter();
    let failures = tries.filter(|&looks| solves(looks).is_none()).count();
    let least = LEAST_POINTS_A_MOVE * u16::from(puzzle.moves - 1);
    EASIEST + least.max(POINTS_A_FAILURE * failures as u16)
}

/// Works through the moves that look best first, and plays its best guess when it tires.
struct Solver {
    /// How many more moves it will look at. A search that runs out of them gives `None`.
    looks: usize,
}

impl Solver {
    fn choose(mut self, puzzle: &Puzzle, game: &History, rng: &mut impl Rng) -> Option<Move> {
        let (position, mut moves) = (game.position(), game.legal_moves());
        moves.shuffle(rng);
        moves.truncate(self.looks);
        self.looks -= moves.len();
        moves.sort_by_key(|&play| Reverse(glance(&position, play)));
        let guess = moves.first().copied();
        if puzzle.goal.is_defence() {
            for depth in 1..=Puzzle::SAFE_MOVES {
                moves.retain(|&play| self.forces(&position.after(play), depth) != Some(true));
            }
        } else {
            let left = puzzle.moves_left(game);
            moves.retain(|&play| self.works(&position, play, left) != Some(false));
        }
        moves.first().copied().or(guess)
    }

    /// Whether the side to move takes a goose, or traps the fox, within `moves`.
    fn forces(&mut self, position: &Position, moves: u8) -> Option<bool> {
        for play in self.look(position)? {
            if self.works(position, play, moves)? {
                return Some(true);
            }
        }
        Some(false)
    }

    fn works(&mut self, position: &Position, play: Move, moves: u8) -> Option<bool> {
        let after = position.after(play);
        let has_succeeded = match position.turn() {
            Side::Fox => play.is_jump(),
            Side::Geese => after.outcome() == Some(Outcome::FoxTrapped),
        };
        if has_succeeded || moves == 1 || after.outcome().is_some() {
            return Some(has_succeeded);
        }
        for reply in self.look(&after)? {
            if !self.forces(&after.after(reply), moves - 1)? {
                return Some(false);
            }
        }
        Some(true)
    }

    /// The legal moves, with those that look best first.
    fn look(&mut self, position: &Position) -> Option<Vec<Move>> {
        let mut moves = Vec::new();
        if position.outcome().is_none() {
            position.for_each_move(|play| moves.push(play));
        }
        self.looks = self.looks.checked_sub(moves.len())?;
        moves.sort_by_cached_key(|&play| Reverse(glance(position, play)));
        Some(moves)
    }
}
