//! One player's session on one puzzle, and their streak of solved days.

use std::time::Duration;

use foxgeese_engine::coach::{Attempt, Puzzle};
use foxgeese_engine::{History, Move};

use super::Training;
use crate::basics::{Day, Timestamp, keys};
use crate::game::Refusal;
use crate::records::Streak;
use crate::settings::Settings;

/// A puzzle begun just before midnight still counts for this long after it.
pub const PUZZLE_GRACE: Duration = Duration::from_hours(1);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleId {
    Daily(Day),
    /// A turn in the trainer. Each player's count from 0.
    Training(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleStatus {
    Open,
    Solved,
    /// The puzzle was solved after its day, so it does not count.
    SolvedLate,
    GivenUp,
}

keys! { PuzzleStatus {
    Open = "open",
    Solved = "solved",
    SolvedLate = "solved_late",
    GivenUp = "given_up",
} }

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PuzzleSession {
    pub id: PuzzleId,
    pub puzzle: Puzzle,
    /// The right moves so far, with their replies. A wrong try is taken back.
    pub history: History,
    pub wrong_tries: u32,
    pub progress: PuzzleStatus,
    /// Whether the result has been posted for others to see.
    pub shared: bool,
}

/// A move that does not solve the puzzle within its move limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WrongTry {
    pub played: Move,
    pub refutation: Option<Move>,
}

/// A puzzle with everything else that its message shows.
#[derive(Clone, Debug)]
pub struct PuzzleDetails {
    pub session: PuzzleSession,
    /// This is empty unless the player has given up.
    pub solution: Vec<Move>,
    /// A daily puzzle has none.
    pub training: Option<Training>,
    pub streak: Streak,
    pub settings: Settings,
    pub today: Day,
}

impl PuzzleDetails {
    pub fn is_streak_at_stake(&self) -> bool {
        let is_todays = self.session.id == PuzzleId::Daily(self.today);
        is_todays && self.session.progress == PuzzleStatus::Open && self.streak.current > 0
    }
}

impl PuzzleSession {
    pub fn new(id: PuzzleId, puzzle: Puzzle) -> Self {
        Self {
            id,
            puzzle,
            history: History::new(puzzle.position),
            wrong_tries: 0,
            progress: PuzzleStatus::Open,
            shared: false,
        }
    }

    /// A day has only one puzzle, so giving it up needs a second tap.
    pub fn asks_before_giving_up(&self) -> bool {
        matches!(
            (self.id, self.progress),
            (PuzzleId::Daily(_), PuzzleStatus::Open)
        )
    }

    /// The day that this session adds to the streak, if it is a daily puzzle solved in time.
    pub fn solved_day(&self) -> Option<Day> {
        match (self.id, self.progress) {
            (PuzzleId::Daily(day), PuzzleStatus::Solved) => Some(day),
            _ => None,
        }
    }

    /// Whether the first try solved the puzzle, once that try is over.
    pub fn first_try(&self) -> Option<bool> {
        match (self.wrong_tries, self.progress) {
            (0, PuzzleStatus::Open) => None,
            (0, PuzzleStatus::Solved | PuzzleStatus::SolvedLate) => Some(true),
            _ => Some(false),
        }
    }

    /// Applies the engine's judgement of `played`, and returns the wrong try if it was one.
    pub fn record(
        &mut self,
        played: Move,
        judged: Attempt,
        now: Timestamp,
    ) -> Result<Option<WrongTry>, Refusal> {
        match judged {
            Attempt::Fails { refutation } => {
                self.wrong_tries = self.wrong_tries.saturating_add(1);
                return Ok(Some(WrongTry { played, refutation }));
            }
            Attempt::Continues { reply } => {
                self.history.play(played)?;
                self.history.play(reply)?;
            }
            Attempt::Solved => {
                self.history.play(played)?;
                self.progress = match self.id {
                    PuzzleId::Daily(day) if now >= day.next().start() + PUZZLE_GRACE => {
                        PuzzleStatus::SolvedLate
                    }
                    _ => PuzzleStatus::Solved,
                };
            }
        }
        Ok(None)
    }
}

impl Streak {
    /// Days solved in a row, from the days that were solved or given up, oldest first. Today's
    /// puzzle breaks no streak while it is still open.
    pub fn of_puzzles(settled: &[(Day, PuzzleStatus)], today: Day) -> Self {
        let mut marks = Vec::new();
        let mut expected = None;
        for &(day, progress) in settled {
            if expected.is_some_and(|expected| expected != day) {
                marks.push(false);
            }
            marks.push(progress == PuzzleStatus::Solved);
            expected = Some(day.next());
        }
        if expected.is_some_and(|expected| expected < today) {
            marks.push(false);
        }
        Self::of(marks.into_iter())
    }
}
