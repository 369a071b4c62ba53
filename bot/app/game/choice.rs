//! The games that can be set up by menu.

use foxgeese_engine::{Level, Side};

use super::{Pace, SideChoice};
use crate::basics::RulesChoice;
use crate::records::{Ladder, Scoreboard};

/// One round against the computer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SoloChoice {
    pub side: SideChoice,
    pub level: Level,
    pub rules: RulesChoice,
}

impl SoloChoice {
    /// Takes the lowest level that the player has not beaten, or the highest if they have beaten all.
    pub fn next_on_ladder(side: SideChoice, rules: RulesChoice, scores: &Scoreboard) -> Self {
        let unbeaten = |side| {
            let mut ladder = scores.ladder(Ladder::of(rules, side)).into_iter();
            let lowest = ladder.find(|(_, tally)| tally.wins == 0);
            lowest.map_or(Level::Hard, |(level, _)| level)
        };
        let level = match side {
            SideChoice::Fox => unbeaten(Side::Fox),
            SideChoice::Geese => unbeaten(Side::Geese),
            SideChoice::Random => unbeaten(Side::Fox).max(unbeaten(Side::Geese)),
        };
        Self { side, level, rules }
    }
}

/// A rated challenge, with sides drawn at random.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ChallengeChoice {
    pub rules: RulesChoice,
    pub pace: Pace,
}
