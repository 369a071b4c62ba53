//! Games, rounds, offers and scores as plain types, and their transitions. No I/O.

mod action;
mod colour;
mod data_file;
mod deadline;
mod due;
mod exercise;
mod hindsight;
mod ids;
mod leaving;
mod lesson;
mod moves;
mod notice;
mod offer;
mod player;
mod posting;
mod puzzle;
mod rating;
mod reach;
mod refusal;
mod round;
mod score;
mod seat;
mod standing;
mod state;
mod table;
mod terms;
mod time;
mod undo;

pub use action::{Action, Extent, Seen, Sequel};
pub use colour::Colour;
pub use data_file::DataFile;
pub use deadline::Deadline;
pub use due::{Due, WorkKind};
pub use exercise::Tap;
pub use hindsight::{NamedRound, PastRound, RoundId};
pub use ids::{Caller, ChannelId, GameId, Link, MessageId, Place, Registered, Scope, UserId};
pub use leaving::WayToEnd;
pub use lesson::{Lesson, Miss};
pub use moves::ComputerTask;
pub use notice::{Notice, NoticeKind};
pub use offer::{Offer, OfferKind};
pub use player::{Notify, Profile, Settings, SettingsChange};
pub use posting::{OldBoard, OldBoardKind, Posting};
pub use puzzle::{Progress, PuzzleId, PuzzleSheet, Solving, WrongTry};
pub use rating::{Rating, RatingChange};
pub use reach::Reach;
pub use refusal::Refusal;
pub use round::{Counting, Dice, Ending, Round, RoundEnd};
pub use score::{Entry, Opposition, Score, ScoreKey, Scoreboard, Stats, Streak, Tally};
pub use seat::{BySeat, Occupant, Seat};
pub use standing::{Board, Feat, Leaderboard, Period, Ranked, Standing};
pub use state::{Closure, Game, Phase};
pub use table::{GameSummary, RoundSummary, Table};
pub use terms::{Mode, Pace, SideChoice, Terms};
pub use time::{Clock, Day, Moment, Timestamp};

/// How many games a player may have open in one server or DM: what one autocomplete list holds.
pub const MAX_OPEN_GAMES: usize = 25;
/// The longest match.
pub const MAX_ROUNDS: u8 = 10;
/// Shorter rounds move no rating, so that a friend cannot donate wins by resigning.
pub const FEWEST_RATED_PLIES: usize = 10;
/// A pair's further rated rounds on one day move no rating, for the same reason.
pub const RATED_ROUNDS_A_DAY: u32 = 10;
/// A player's draw offers are this many moves apart, and the computer takes none any sooner.
pub const PLIES_BETWEEN_DRAW_OFFERS: usize = 10;
