//! Results, and the scoreboard that adds up a player's own.

use std::iter::Sum;

use foxgeese_engine::{Level, Side};

use super::{Progress, RatingChange, SideRatings, SurvivalScore};
use crate::basics::{Month, RulesChoice, Scope, Timestamp, UserId, keys};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Score {
    Win,
    Loss,
    Draw,
}

keys! { Score { Win = "win", Loss = "loss", Draw = "draw" } }

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
}

impl Tally {
    pub fn rounds(self) -> u32 {
        self.wins + self.losses + self.draws
    }
}

impl From<Score> for Tally {
    fn from(score: Score) -> Self {
        let one_if = |wanted: Score| u32::from(score == wanted);
        Self {
            wins: one_if(Score::Win),
            losses: one_if(Score::Loss),
            draws: one_if(Score::Draw),
        }
    }
}

impl Sum for Tally {
    fn sum<I: Iterator<Item = Self>>(tallies: I) -> Self {
        tallies.fold(Self::default(), |sum, next| Self {
            wins: sum.wins + next.wins,
            losses: sum.losses + next.losses,
            draws: sum.draws + next.draws,
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opposition {
    People,
    Computer(Level),
    /// A hot-seat round is scored as if the account always had the geese.
    Hotseat,
}

/// One line of a scoreboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ScoreKey {
    pub opposition: Opposition,
    pub rules: RulesChoice,
    pub side: Side,
    pub assisted: bool,
}

/// A run of the levels that a player beats one by one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ladder {
    /// Sprints are even, so a win on either side counts.
    Sprint,
    /// Whole games as this side, under any rule set.
    Full(Side),
}

impl Ladder {
    /// The ladder that a round counts toward.
    pub fn of(rules: RulesChoice, side: Side) -> Self {
        match rules {
            RulesChoice::Sprint => Self::Sprint,
            RulesChoice::Full(_) => Self::Full(side),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scoreboard(pub Vec<(ScoreKey, Tally)>);

impl Scoreboard {
    pub fn tally(&self, wanted: impl Fn(&ScoreKey) -> bool) -> Tally {
        self.0
            .iter()
            .filter(|(key, _)| wanted(key))
            .map(|(_, tally)| *tally)
            .sum()
    }

    pub fn against(&self, opposition: Opposition) -> Tally {
        self.tally(|key| key.opposition == opposition && !key.assisted)
    }

    /// The unassisted rounds of a ladder against each level, weakest first.
    pub fn ladder(&self, ladder: Ladder) -> [(Level, Tally); Level::ALL.len()] {
        Level::ALL.map(|level| {
            let against = Opposition::Computer(level);
            let tally = self.tally(|key| {
                key.opposition == against
                    && Ladder::of(key.rules, key.side) == ladder
                    && !key.assisted
            });
            (level, tally)
        })
    }
}

/// What one finished round means for one player. Scoreboards and standings are sums of these.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Entry {
    pub scope: Scope,
    pub player: UserId,
    pub opponent: Option<UserId>,
    pub key: ScoreKey,
    pub score: Score,
    /// Whether it counts toward the leaderboard.
    pub ranked: bool,
    pub rating: Option<RatingChange>,
    /// This is set only if the round counts for the survival board.
    pub survival_score: Option<SurvivalScore>,
    pub at: Timestamp,
}

/// Wins in a row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    pub current: u32,
    pub best: u32,
}

impl Streak {
    /// `won` says whether each round was won, oldest first.
    pub fn of(won: impl Iterator<Item = bool>) -> Self {
        won.fold(Self::default(), |streak, won| {
            let current = if won { streak.current + 1 } else { 0 };
            Self {
                current,
                best: streak.best.max(current),
            }
        })
    }
}

/// All that `stats` shows of one player in one server.
#[derive(Clone, Debug, PartialEq)]
pub struct Stats {
    pub player: UserId,
    pub name: Option<String>,
    pub scoreboard: Scoreboard,
    pub streak_against_people: Streak,
    pub streak_against_computer: Streak,
    pub ratings: Option<SideRatings>,
    /// The overall rating before the first rated round and after each.
    pub rating_history: Vec<f64>,
    pub best_survival: Option<SurvivalScore>,
    /// The names of the tournaments won, the latest first. A name that is hidden from the reader is `None`.
    pub tournaments_won: Vec<Option<String>>,
    /// Daily puzzles solved on their day, wherever that was.
    pub puzzles_solved: usize,
    pub puzzle_streak: Streak,
    pub progress: Progress,
    /// The months in which the player was champion, the latest first.
    pub months_won: Vec<Month>,
    /// The caller's name, and their record against this player.
    pub head_to_head: Option<(String, Tally)>,
}
