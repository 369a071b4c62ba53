//! Leaderboards: what counts toward them, and a page of one.

use foxgeese_engine::{Level, Side};

use super::{Entry, Opposition, Placed, Rating, Score, SideRatings, SurvivalScore, Tally};
use crate::basics::{Month, Timestamp, UserId, keys};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ranking {
    Wins,
    Rating,
    Computer,
    Puzzles,
    Survival,
}

keys! { Ranking {
    Wins = "wins", Rating = "rating", Computer = "computer", Puzzles = "puzzles", Survival = "survival",
} }

impl Ranking {
    /// Whether two standings share a place.
    pub fn ties(self, one: &Standing, other: &Standing) -> bool {
        match self {
            Self::Wins => {
                (one.tally.wins, one.tally.losses) == (other.tally.wins, other.tally.losses)
            }
            Self::Rating => {
                let (one, other) = (one.ratings.overall(), other.ratings.overall());
                (one.is_provisional(), one.value) == (other.is_provisional(), other.value)
            }
            Self::Computer => one.best_win == other.best_win,
            Self::Puzzles => one.puzzles == other.puzzles,
            Self::Survival => one.survival_score == other.survival_score,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Period {
    #[default]
    All,
    Month,
    LastMonth,
}

keys! { Period { All = "all", Month = "month", LastMonth = "last-month" } }

impl Period {
    pub fn month(self, now: Timestamp) -> Option<Month> {
        match self {
            Self::All => None,
            Self::Month => Some(Month::of(now)),
            Self::LastMonth => Some(Month::of(now).previous()),
        }
    }
}

/// A kind of win against the computer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ComputerWin {
    pub level: Level,
    pub side: Side,
}

impl ComputerWin {
    /// Ranks wins from 1; the fox is the harder side. `standings.difficulty` stores this for sorting, so a
    /// new level needs a migration that recomputes that column from the level and the side.
    pub fn difficulty(self) -> u8 {
        let weaker = Level::ALL.iter().filter(|&&level| level < self.level);
        2 * weaker.count() as u8 + 1 + u8::from(self.side == Side::Fox)
    }
}

/// A player's ranked rounds in one server, over all time or one month.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Standing {
    /// The results against people.
    pub tally: Tally,
    /// A newcomer's ratings plus the changes of this period, with the latest deviations.
    pub ratings: SideRatings,
    /// The hardest win against the computer, and how often it was achieved.
    pub best_win: Option<(ComputerWin, u32)>,
    /// The best survival score.
    pub survival_score: Option<SurvivalScore>,
    /// Daily puzzles solved.
    pub puzzles: u32,
}

impl Standing {
    /// Adds an entry to its player's standing over all time, and to that of its month.
    pub fn add_to_both(entry: &Entry, all_time: &mut Self, month: &mut Self) {
        all_time.add(entry);
        month.add(entry);
        // A side's rating does not turn provisional again in a month in which that side is not played.
        month.ratings = month.ratings.with_deviations_of(all_time.ratings);
    }

    fn add(&mut self, entry: &Entry) {
        match entry.key.opposition {
            Opposition::People => self.tally = [self.tally, entry.score.into()].into_iter().sum(),
            Opposition::Computer(level) if entry.score == Score::Win => {
                self.add_computer_win(ComputerWin {
                    level,
                    side: entry.key.side,
                });
            }
            Opposition::Computer(_) | Opposition::Hotseat => {}
        }
        self.survival_score = self.survival_score.max(entry.survival_score);
        if let Some(change) = entry.rating {
            self.ratings = self.ratings.plus(change);
        }
    }

    fn add_computer_win(&mut self, new: ComputerWin) {
        match &mut self.best_win {
            Some((best, times)) if *best == new => *times += 1,
            Some((best, _)) if best.difficulty() > new.difficulty() => {}
            best_win => *best_win = Some((new, 1)),
        }
    }

    pub fn rating_gain(&self) -> f64 {
        self.ratings.overall().value - Rating::NEWCOMER.value
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Ranked {
    /// Places count from 1, and tied players share one.
    pub place: u32,
    pub player: UserId,
    pub name: String,
    pub standing: Standing,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Leaderboard {
    pub ranking: Ranking,
    pub period: Period,
    /// Pages count from 0.
    pub page: u32,
    pub pages: u32,
    pub rows: Vec<Ranked>,
    pub own: Option<Ranked>,
    /// On a month's board of wins: the top three by the champion's rule.
    pub podium: Vec<Placed>,
}

impl Leaderboard {
    pub const PAGE_SIZE: u32 = 10;
}
