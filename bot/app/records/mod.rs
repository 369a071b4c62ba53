//! Scores, ratings and leaderboards as plain types. No I/O.

mod data_file;
mod rating;
mod score;
mod standing;

pub use data_file::DataFile;
pub use rating::{Rating, RatingChange};
pub use score::{Entry, Opposition, Score, ScoreKey, Scoreboard, Stats, Streak, Tally};
pub use standing::{Feat, Leaderboard, Period, Ranked, Ranking, Standing};
