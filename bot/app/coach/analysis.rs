//! An analysis board: a line of moves, a position in it, and the computer's evaluation of that position.

use foxgeese_engine::coach::Advice;
use foxgeese_engine::{History, Level, Move, Position, RuleSet, Side};

use super::NamedRound;
use crate::basics::{AnalysisId, RulesChoice};
use crate::game::{Action, Hopped, Mode, NextGame, Picked, Playable, Refusal, Round, Seat, Terms};
use crate::language::Language;
use crate::settings::Settings;

/// A player keeps this many boards. The least recently used is dropped first.
pub const ANALYSES_KEPT: usize = 10;

/// What a new board shows.
#[derive(Clone, Debug, PartialEq)]
pub enum AnalysisSource {
    Start(Option<RulesChoice>),
    /// The text of the `position` option.
    Pasted(String, Option<RulesChoice>),
    /// A finished round after this many plies, or at its end.
    Round(NamedRound, Option<usize>),
}

#[derive(Clone, Debug)]
pub struct Analysis {
    pub rule_set: RuleSet,
    /// The moves that the board was opened with.
    pub record: Vec<Move>,
    /// The moves of `shown`, and those that `Next` goes on with.
    pub line: Vec<Move>,
    pub shown: Playable,
    /// This increases with every change, which puts the move buttons out of date.
    pub version: u32,
}

/// A board as it stood when a button was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SeenAnalysis {
    pub id: AnalysisId,
    pub version: u32,
}

/// A press on a board's buttons.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    /// One of the buttons that a game's board has too.
    Act(Action),
    Play(Move),
    /// Goes to the position after this many plies of the line.
    GoTo(usize),
    BackToRecord,
    /// Changes nothing, but shows the other controls, with this level chosen.
    More(Level),
}

impl Step {
    pub const LOOK: Self = Self::Act(Action::Look);

    /// Whether the step only makes sense in the exact position that the player saw.
    pub fn moves_a_piece(&self) -> bool {
        match self {
            Self::Act(action) => *action != Action::Look,
            Self::Play(_) => true,
            Self::GoTo(_) | Self::BackToRecord | Self::More(_) => false,
        }
    }

    pub fn picked(&self) -> Option<Picked> {
        match self {
            Self::Act(Action::Pick(picked)) => Some(*picked),
            _ => None,
        }
    }
}

/// A board with everything else that its message shows.
#[derive(Clone, Debug)]
pub struct AnalysisDetails {
    pub id: AnalysisId,
    pub analysis: Analysis,
    pub advice: Advice,
    /// The best moves of both sides that follow the advised one.
    pub replies: Vec<Move>,
    pub settings: Settings,
    /// The tap was made for another position, and played nothing.
    pub outdated: bool,
}

impl Analysis {
    /// Opens `history` after `plies`, or at its end if it has fewer.
    pub fn new(rule_set: RuleSet, history: History, plies: Option<usize>) -> Self {
        let record = history.moves().to_vec();
        let mut shown = Playable::from(history);
        shown.rewind_to(plies.unwrap_or(record.len()));
        Self {
            rule_set,
            line: record.clone(),
            record,
            shown,
            version: 0,
        }
    }

    pub fn position(&self) -> Position {
        self.shown.history.position()
    }

    /// If the line differs from the record, returns how many plies they share.
    pub fn left_record_after(&self) -> Option<usize> {
        let pairs = self.record.iter().zip(&self.line);
        let shared = pairs.take_while(|(recorded, own)| recorded == own).count();
        (self.line != self.record && !self.record.is_empty()).then_some(shared)
    }

    pub fn take(&mut self, step: &Step) -> Result<(), Refusal> {
        let chain = self.shown.chain.ok_or(Refusal::Outdated);
        match *step {
            Step::More(_) | Step::Act(Action::Look | Action::Pick(_)) => return Ok(()),
            Step::Act(Action::Hop(from, direction)) => {
                match self.shown.hop(from, direction).ok_or(Refusal::Outdated)? {
                    Hopped::WholeMove(whole) => self.play(whole)?,
                    Hopped::Chain(so_far) => self.shown.chain = Some(so_far),
                }
            }
            Step::Act(Action::StopChain) => self.play(chain?)?,
            Step::Act(Action::RestartChain) => self.shown.chain = None,
            Step::Act(_) => return Err(Refusal::UnknownButton),
            Step::Play(whole) => self.play(whole)?,
            Step::GoTo(plies) => self.go_to(plies)?,
            Step::BackToRecord => {
                if let Some(shared) = self.left_record_after() {
                    self.go_to(shared)?;
                    self.line.clone_from(&self.record);
                }
            }
        }
        self.version = self.version.wrapping_add(1);
        Ok(())
    }

    /// Plays a move. If it is not the line's next move, it replaces the rest of the line.
    fn play(&mut self, whole: Move) -> Result<(), Refusal> {
        let ply = self.shown.plies();
        self.shown.history.play(whole)?;
        self.shown.chain = None;
        if self.line.get(ply) != Some(&whole) {
            self.line.truncate(ply);
            self.line.push(whole);
        }
        Ok(())
    }

    fn go_to(&mut self, plies: usize) -> Result<(), Refusal> {
        self.shown.rewind_to(plies);
        for &next in self.line.iter().take(plies).skip(self.shown.plies()) {
            self.shown.history.play(next)?;
        }
        Ok(())
    }

    /// A private, assisted game against the computer, from the last whole move shown.
    pub fn play_on(
        &self,
        side: Side,
        level: Level,
        language: Language,
    ) -> Result<NextGame, Refusal> {
        if self.shown.history.outcome().is_some() {
            return Err(Refusal::Outdated);
        }
        Ok(NextGame {
            terms: Terms {
                mode: Mode::Solo(level),
                rules: self.rule_set.into(),
                rounds: 1,
                side: side.into(),
                position: Some(self.position()),
                private: true,
                tournament: None,
                arena: false,
                quick: false,
                language,
            },
            round: Some(Round {
                fox_seat: Seat::of_fox_if_first_plays(side),
                playable: self.shown.history.clone().into(),
                dice: None,
                assisted: true,
                end: None,
            }),
        })
    }
}
