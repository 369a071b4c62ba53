//! What the coach's buttons mean.

use foxgeese_engine::{Level, Move, Side};

use super::TrainerControl;
use super::course::CourseControl;
use crate::basics::Day;
use crate::coach::{Basic, Page, PuzzleId, SeenAnalysis, Step, Tap};
use crate::game::{RoundId, SideChoice};
use crate::view::Control;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CoachControl {
    Review(RoundId),
    /// Shows another page in place of the one that was clicked.
    ReviewPage(RoundId, Page),
    /// Starts a game from the position after this many plies. Only old messages have no move to begin with.
    PlayOn(RoundId, usize, Option<Move>),
    Replay(RoundId),
    /// Opens the course, at the basics for a newcomer.
    Tutorial,
    Basic(Basic, Tap),
    Course(CourseControl),
    /// Starts a game against the easy computer, by the rules that the tutorial teaches.
    FirstGame(SideChoice),
    DailyPuzzle,
    Trainer(TrainerControl),
    /// A tap on a message that shows the puzzle after this many plies.
    Puzzle(PuzzleId, usize, Tap),
    /// Only old messages have this button. It means the same as `GiveUp`.
    AskToGiveUp(PuzzleId),
    /// Asks first, if the puzzle is a daily one.
    GiveUp(PuzzleId),
    ConfirmGivingUp(PuzzleId),
    SharePuzzle(Day),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AnalysisControl {
    /// Opens a new board with the round after this many plies.
    Open(RoundId, usize),
    Step(SeenAnalysis, Step),
    PlayOn(SeenAnalysis, Side, Level),
}

impl From<AnalysisControl> for Control {
    fn from(control: AnalysisControl) -> Self {
        Self::Analysis(control)
    }
}

impl From<CoachControl> for Control {
    fn from(control: CoachControl) -> Self {
        Self::Coach(control)
    }
}
