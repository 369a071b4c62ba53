//! Scores, ratings and leaderboards as plain types. No I/O.

mod export;
mod progress;
mod rating;
mod score;
mod season;
mod side_ratings;
mod standing;
mod survival;
#[cfg(test)]
mod tests;

pub use export::{COPIES_KEPT_DAYS, DataFile};
pub use progress::{Progress, ThemeScore};
pub use rating::Rating;
pub use score::{Entry, Ladder, Opposition, Score, ScoreKey, Scoreboard, Stats, Streak, Tally};
pub use season::{Placed, RatedRound, TopThree, WINS_AGAINST_ONE};
pub use side_ratings::{RatingChange, SideRatings};
pub use standing::{ComputerWin, Leaderboard, Period, Ranked, Ranking, Standing};
pub use survival::{Finish, SurvivalScore};
