//! The posts that a home channel gets, each exactly once.

use foxgeese_engine::coach::Puzzle;

use crate::basics::{ChannelId, Day, MessageId, Month, Timestamp};
use crate::language::Language;
use crate::records::{Leaderboard, Placed};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Occasion {
    Puzzle(Day),
    Podium(Month),
}

/// A post that has been begun.
#[derive(Clone, Copy, Debug)]
pub struct HomePost {
    pub channel: ChannelId,
    pub begun_at: Timestamp,
    /// It keeps this, since it is found again by its title.
    pub language: Language,
    /// Without one, Discord may have the post or not.
    pub message: Option<MessageId>,
}

/// All that the daily puzzle's post shows.
#[derive(Clone, Copy, Debug)]
pub struct DailyPost {
    pub day: Day,
    pub puzzle: Puzzle,
    /// In this server.
    pub solvers: u32,
}

/// All that a month's podium shows.
#[derive(Clone, Debug)]
pub struct SeasonPost {
    pub month: Month,
    /// Empty if nobody won a rated round.
    pub places: Vec<Placed>,
    /// The first page of each board that anybody is on. With no `places`, it runs on through third place.
    pub boards: Vec<Leaderboard>,
}
