//! Scores, ratings and leaderboards as plain types. No I/O.

mod export;
mod rating;
mod score;
mod standing;

pub use export::DataFile;
pub use rating::{Rating, RatingChange};
pub use score::{Entry, Opposition, Score, ScoreKey, Scoreboard, Stats, Streak, Tally};
pub use standing::{Feat, Leaderboard, Period, Ranked, Ranking, Standing};
