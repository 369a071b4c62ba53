//! Which puzzles are worth setting, and on which day of the week.

use std::cmp::Reverse;

use foxgeese_engine::coach::{Goal, Puzzle};
use foxgeese_engine::{History, Move, Position, Side};

/// With fewer first moves, a guess is too good.
const FEWEST_CHOICES: usize = 3;
/// A goose is not won if the geese then trap the fox within this many moves.
const POISON_MOVES: u8 = 3;

/// What makes a puzzle easy or hard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Kind {
    pub(super) goal: Goal,
    pub(super) moves: u8,
    /// Whether the first move is the one that looks best at a glance.
    obvious: bool,
}

impl Kind {
    /// Monday to Sunday. The goals take turns from day to day, and so from week to week.
    pub(super) fn week(number: u16) -> impl Iterator<Item = Self> {
        let days = [
            (2, true),
            (2, false),
            (3, true),
            (3, false),
            (4, true),
            (4, false),
            (5, false),
        ];
        let goals = [Goal::TrapFox, Goal::WinGoose].into_iter().cycle();
        let goals = goals.skip(usize::from(number % 2));
        goals.zip(days).map(|(goal, (moves, obvious))| Self {
            goal,
            moves,
            obvious,
        })
    }

    /// The kind of a puzzle whose only first move is `key`, unless it offers too little choice.
    pub(super) fn of(puzzle: &Puzzle, key: Move) -> Option<Self> {
        let choices = History::new(puzzle.position).legal_moves();
        let glance = |play| glance(&puzzle.position, play);
        let looks_worse = |&other: &Move| other == key || glance(other) < glance(key);
        (choices.len() >= FEWEST_CHOICES).then(|| Self {
            goal: puzzle.goal,
            moves: puzzle.moves,
            obvious: choices.iter().all(looks_worse),
        })
    }
}

/// The fox likes to attack a goose. The geese like to be safe, and then to take the fox's room.
fn glance(position: &Position, play: Move) -> (bool, Reverse<usize>) {
    let after = position.after(play);
    let fox_to_move = Position::new(after.rule_set(), after.fox(), after.geese(), Side::Fox, 0);
    let mut attacks = false;
    if let Ok(fox_to_move) = fox_to_move {
        fox_to_move.for_each_move(|next| attacks |= next.is_jump());
    }
    match position.turn() {
        Side::Fox => (attacks, Reverse(0)),
        Side::Geese => (!attacks, Reverse(after.fox_room().len())),
    }
}

/// Whether the solution ends with a fox that has taken a goose only to be trapped.
pub(super) fn is_poisoned(puzzle: &Puzzle, solution: &[Move]) -> bool {
    let trap = Puzzle {
        position: solution
            .iter()
            .fold(puzzle.position, |now, &play| now.after(play)),
        goal: Goal::TrapFox,
        moves: POISON_MOVES,
    };
    puzzle.goal == Goal::WinGoose && !trap.solution().is_empty()
}
