//! The course: where a player stands in one of its positions, and how far they have come.

use std::collections::BTreeMap;

use foxgeese_engine::coach::{Attempt, Lesson, Puzzle};
use foxgeese_engine::{History, Move};

use super::Basic;
use crate::basics::Key;

/// A button has room for the plies before a fourth move.
const MOST_PLIES: usize = 6;

/// One of a lesson's positions, and the moves so far. A button holds all of it, so nothing is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Exercise {
    lesson: &'static Lesson,
    index: usize,
    moves: [Option<Move>; MOST_PLIES],
}

/// What comes of a move in an exercise.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// The move and the best reply have been played.
    Continues(Exercise),
    Solved(History),
    /// The moves that refute it follow it in `line`.
    Wrong {
        played: Move,
        line: History,
    },
}

impl Exercise {
    /// There is none unless the lesson has such a position, and `moves` leave the learner to move in it.
    pub fn new(lesson: &'static Lesson, index: usize, moves: &[Move]) -> Option<Self> {
        let puzzle = lesson.puzzles.get(index)?;
        let mut history = History::new(puzzle.position);
        (moves.iter().try_for_each(|&played| history.play(played))).ok()?;
        let is_open = moves.len().is_multiple_of(2) && puzzle.moves_left(&history) > 0;
        (is_open && moves.len() <= MOST_PLIES).then(|| Self {
            lesson,
            index,
            moves: std::array::from_fn(|ply| moves.get(ply).copied()),
        })
    }

    pub fn lesson(self) -> &'static Lesson {
        self.lesson
    }

    pub fn index(self) -> usize {
        self.index
    }

    /// Picks the position's words, as in `wall-2`.
    pub fn key(self) -> String {
        format!("{}-{}", self.lesson.key, self.index + 1)
    }

    pub fn puzzle(self) -> Puzzle {
        self.lesson.puzzles[self.index]
    }

    pub fn history(self) -> History {
        let start = History::new(self.puzzle().position);
        continued(start, self.moves.into_iter().flatten())
    }

    /// The lesson's next position.
    pub fn next(self) -> Option<Self> {
        Self::new(self.lesson, self.index + 1, &[])
    }

    /// Judges a legal move, which takes a search.
    pub fn answer(self, played: Move) -> Answer {
        let (puzzle, before) = (self.puzzle(), self.history());
        let after = continued(before.clone(), [played]);
        match puzzle.attempt(&before, played) {
            Attempt::Solved => Answer::Solved(after),
            Attempt::Continues { reply } => {
                let next = Self::new(self.lesson, self.index, continued(after, [reply]).moves());
                Answer::Continues(next.expect("a test plays out every position"))
            }
            Attempt::Fails { refutation } => {
                let replies = match puzzle.goal.is_defence() {
                    true => puzzle.punishment(&after),
                    false => Vec::from_iter(refutation),
                };
                let line = continued(after, replies);
                Answer::Wrong { played, line }
            }
        }
    }
}

fn continued(mut history: History, legal: impl IntoIterator<Item = Move>) -> History {
    for played in legal {
        history.play(played).expect("the move has been checked");
    }
    history
}

/// How many positions of each lesson a player has solved, by the lesson's key.
#[derive(Clone, Debug, Default)]
pub struct CourseProgress(pub BTreeMap<String, usize>);

impl CourseProgress {
    /// The basics are stored as if they were a lesson with this key.
    pub const BASICS: &str = "basics";

    fn solved(&self, key: &str) -> usize {
        self.0.get(key).copied().unwrap_or_default()
    }

    pub fn is_done(&self, lesson: &Lesson) -> bool {
        self.solved(lesson.key) >= lesson.puzzles.len()
    }

    pub fn lessons_done(&self) -> usize {
        Lesson::all().iter().filter(|it| self.is_done(it)).count()
    }

    pub fn has_begun_a_lesson(&self) -> bool {
        Lesson::all().iter().any(|it| self.solved(it.key) > 0)
    }

    /// The first of the basics that is not passed.
    pub fn next_basic(&self) -> Option<Basic> {
        Basic::ALL.get(self.solved(Self::BASICS)).copied()
    }

    /// The lesson that was left half done, else the first that is not done.
    pub fn next_lesson(&self) -> Option<&'static Lesson> {
        let open = Lesson::all().iter().filter(|it| !self.is_done(it));
        open.min_by_key(|it| self.solved(it.key) == 0)
    }

    /// The lesson's first unsolved position. One that is done begins again.
    pub fn resume(&self, lesson: &'static Lesson) -> Exercise {
        let at = |index| Exercise::new(lesson, index, &[]);
        (at(self.solved(lesson.key)).or_else(|| at(0))).expect("a lesson has a position")
    }
}
