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

/// A post that the bot has started to send.
#[derive(Clone, Copy, Debug)]
pub struct HomePost {
    pub channel: ChannelId,
    pub begun_at: Timestamp,
    /// The post keeps its language, since the bot finds it again by its title.
    pub language: Language,
    /// If this is `None`, Discord may or may not have the post.
    pub message: Option<MessageId>,
}

/// All that the daily puzzle's post shows.
#[derive(Clone, Copy, Debug)]
pub struct DailyPost {
    pub day: Day,
    pub puzzle: Puzzle,
    /// How many players have solved it in this server.
    pub solvers: u32,
}

/// All that a month's podium shows.
#[derive(Clone, Debug)]
pub struct SeasonPost {
    pub month: Month,
    /// This is empty if nobody won a rated round.
    pub places: Vec<Placed>,
    /// The first page of each non-empty leaderboard. If `places` is empty, it extends through third place.
    pub boards: Vec<Leaderboard>,
}
