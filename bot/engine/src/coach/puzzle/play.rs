//! Judges a solver's moves, and defends against them.

use std::cmp::Reverse;

use super::{Goal, Puzzle};
use crate::coach::facts::{fox_moves, hanging, moves_of};
use crate::coach::prover::{Aim, Prover};
use crate::{History, Move, Position, Side};

/// A goose is not won if the geese then trap the fox within this many moves.
const POISON_MOVES: u8 = 3;

/// What comes of a move in a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attempt {
    /// The move reaches the goal.
    Solved,
    /// The goal can still be forced in time.
    Continues {
        /// The defence that lasts longest.
        reply: Move,
    },
    /// The goal can no longer be forced in time.
    Fails {
        /// A reply that shows it. There is none after a move that is illegal or ends the game,
        /// nor when the fox has spent its last move on a step.
        refutation: Option<Move>,
    },
}

impl Puzzle {
    /// Judges the solver's next move. `history` holds both sides' moves since the puzzle began.
    pub fn attempt(&self, history: &History, play: Move) -> Attempt {
        let moves = self.moves_left(history);
        let is_ours = history.start() == self.position && moves > 0;
        let position = history.position();
        if !is_ours || position.turn != self.goal.side() || !history.legal_moves().contains(&play) {
            return Attempt::Fails { refutation: None };
        }
        if self.goal.is_defence() {
            return self.attempt_defence(&position, play, moves);
        }
        let (mut prover, after) = (self.prover(), position.after(play));
        if prover.works(&position, play, 1) {
            Attempt::Solved
        } else if prover.works(&position, play, moves)
            && let Some(reply) = longest_defence(&mut prover, &after, moves - 1)
        {
            Attempt::Continues { reply }
        } else {
            let speaks_for_itself =
                after.outcome().is_some() || (self.goal == Goal::WinGoose && moves == 1);
            let refutation = refutation(&mut prover, &after, moves - 1);
            Attempt::Fails {
                refutation: refutation.filter(|_| !speaks_for_itself),
            }
        }
    }

    /// How many moves the solver still has after `history`.
    pub fn moves_left(&self, history: &History) -> u8 {
        let spent = history.moves().len().div_ceil(2);
        self.moves
            .saturating_sub(spent.try_into().unwrap_or(u8::MAX))
    }

    /// A move that [`Puzzle::attempt`] accepts after `history`, and the quickest if it is an attack.
    pub fn hint(&self, history: &History) -> Option<Move> {
        let (position, moves) = (history.position(), self.moves_left(history));
        match self.goal.is_defence() {
            true => self.first_safe_move(&position),
            false => quickest(&mut self.prover(), &position, moves).map(|it| it.0),
        }
    }

    /// The quickest way to the goal, with the replies that [`Puzzle::attempt`] gives. Empty if
    /// there is none.
    pub fn solution(&self) -> Vec<Move> {
        if self.goal.is_defence() {
            return self.defence_solution();
        }
        let (mut prover, mut position) = (self.prover(), self.position);
        let mut line = Vec::new();
        while let Some((play, moves)) = quickest(&mut prover, &position, self.moves) {
            line.push(play);
            let after = position.after(play);
            let spare = self.moves - line.len().div_ceil(2) as u8;
            let defence = (moves > 1).then(|| longest_defence(&mut prover, &after, spare));
            let Some(reply) = defence.flatten() else {
                break;
            };
            line.push(reply);
            position = after.after(reply);
        }
        line
    }

    /// The puzzle that a position makes for the side to move, if that side can force its goal
    /// within `most` moves and only one first move is quickest; and that move.
    pub fn find(position: Position, most: u8) -> Option<(Self, Move)> {
        let puzzle = Self::shortest(position, most)?;
        let mut prover = puzzle.prover();
        let mut keys = moves_of(&position);
        keys.retain(|&play| prover.works(&position, play, puzzle.moves));
        (keys.len() == 1).then(|| (puzzle, keys[0]))
    }

    /// Whether the solution ends with a fox that has taken a goose only to be trapped.
    pub fn is_poisoned(&self) -> bool {
        self.goal == Goal::WinGoose && {
            let line = self.solution().into_iter();
            let end = line.fold(self.position, |now, play| now.after(play));
            Self::shortest(end, POISON_MOVES).is_some()
        }
    }

    /// The goal that the side to move can force within `most` moves, in as few as will do.
    pub(super) fn shortest(position: Position, most: u8) -> Option<Self> {
        let goal = Goal::of(position.turn);
        let moves = goal.prover(position).distance(&position, most)?;
        Some(Self {
            position,
            goal,
            moves,
        })
    }

    pub(super) fn prover(&self) -> Prover {
        self.goal.prover(self.position)
    }
}

impl Goal {
    /// What the solver must force, or what a defence must prevent.
    pub(super) fn aim(self) -> Aim {
        match self {
            Self::TrapFox | Self::Escape => Aim::Win(Side::Geese),
            Self::WinGoose | Self::SaveGeese => Aim::Capture,
        }
    }

    pub(super) fn prover(self, start: Position) -> Prover {
        Prover::new(&History::new(start), self.aim(), u64::MAX)
    }
}

/// A first move of the shortest way to the prover's aim, and how many moves that takes.
pub(super) fn quickest(prover: &mut Prover, position: &Position, most: u8) -> Option<(Move, u8)> {
    let moves = prover.distance(position, most)?;
    let mut tries = moves_of(position).into_iter();
    let play = tries.find(|&play| prover.works(position, play, moves))?;
    Some((play, moves))
}

/// Of the replies that last longest, one that leaves the solver the fewest ways to go on.
fn longest_defence(prover: &mut Prover, position: &Position, moves: u8) -> Option<Move> {
    moves_of(position).into_iter().max_by_key(|&reply| {
        let next = position.after(reply);
        let lasts = prover.distance(&next, moves).unwrap_or(moves);
        let tries = moves_of(&next).into_iter();
        let ways = tries.filter(|&play| prover.works(&next, play, lasts));
        (lasts, Reverse(ways.count()), looks(position, reply))
    })
}

/// The most natural reply after which `moves` are too few.
fn refutation(prover: &mut Prover, position: &Position, moves: u8) -> Option<Move> {
    let mut replies = moves_of(position);
    replies.sort_by_cached_key(|&reply| Reverse(looks(position, reply)));
    // A reply that only puts the end off by a move convinces nobody.
    [moves + 1, moves].into_iter().find_map(|moves| {
        let mut replies = replies.iter().copied();
        replies.find(|&reply| !prover.forces(&position.after(reply), moves))
    })
}

/// How good a move looks at a glance: first the geese at stake, then the fox's freedom.
pub(super) fn looks(position: &Position, play: Move) -> [isize; 3] {
    let after = position.after(play);
    let freedom = |geese: usize| [geese, after.fox_room().len(), fox_moves(&after)];
    match position.turn {
        Side::Fox => freedom(play.captures().len()).map(|count| count as isize),
        Side::Geese => freedom(hanging(&after).len()).map(|count| -(count as isize)),
    }
}
