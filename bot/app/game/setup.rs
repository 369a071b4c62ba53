//! What the `position` option holds: a position, a record, or a list of moves.

use foxgeese_engine::{History, Position, Record, RecordError, RuleSet};

use super::{Mode, Refusal, SideChoice};
use crate::basics::UserId;

/// A rule set, a start, and the moves from there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub rule_set: RuleSet,
    pub history: History,
}

/// A game from a set position, as it was asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SetGame {
    pub mode: Mode,
    pub rule_set: RuleSet,
    pub rounds: u8,
    pub side: SideChoice,
    pub invited: Option<UserId>,
    pub position: Position,
    pub private: bool,
}

/// Why the text of `position` cannot be used.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadSetup {
    Unreadable {
        cause: RecordError,
        /// Another rule set, under which the same text is valid.
        fits: Option<RuleSet>,
    },
    /// The record names one rule set, and the `rules` option another.
    OtherRules { recorded: RuleSet, asked: RuleSet },
    /// The round has ended, so no game can begin there.
    Over {
        rule_set: RuleSet,
        /// The number of the move that ended it; 0 for a position alone.
        moves: usize,
    },
    /// A rated game was asked for.
    Rated,
}

impl From<BadSetup> for Refusal {
    fn from(bad: BadSetup) -> Self {
        Self::BadSetup(bad)
    }
}

impl Setup {
    /// The rule set is the record's own, else the one `asked` for, else the player's `usual` one.
    pub fn read(text: &str, asked: Option<RuleSet>, usual: RuleSet) -> Result<Self, BadSetup> {
        let record = Record::read(text, asked.unwrap_or(usual)).map_err(|cause| {
            let fits = |&other: &RuleSet| Record::read(text, other).is_ok();
            let fits = RuleSet::ALL.into_iter().find(fits);
            BadSetup::Unreadable { cause, fits }
        })?;
        match (record.rule_set(), asked) {
            (recorded, Some(asked)) if recorded != asked => {
                Err(BadSetup::OtherRules { recorded, asked })
            }
            (rule_set, _) => Ok(Self {
                rule_set,
                history: record.history().clone(),
            }),
        }
    }

    /// Returns the position after the last move, or an error if the round is over there.
    pub fn start_of_game(&self) -> Result<Position, BadSetup> {
        let (rule_set, moves) = (self.rule_set, self.history.moves().len());
        match self.history.outcome() {
            Some(_) => Err(BadSetup::Over { rule_set, moves }),
            None => Ok(self.history.position()),
        }
    }
}
