//! The posts that a home channel gets, each exactly once.

use std::time::Duration;

use foxgeese_engine::coach::Puzzle;

use crate::basics::{ChannelId, Day, MessageId, Month, Timestamp};
use crate::records::{Leaderboard, Placed};

/// Discord keeps a nonce for "a few minutes", and a request may wait one for a rate limit.
const NONCE_LIFE: Duration = Duration::from_mins(1);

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
    /// Without one, Discord may have the post or not.
    pub message: Option<MessageId>,
}

impl HomePost {
    /// Whether Discord would know a repeat for one.
    pub fn is_safe_to_repeat(self, channel: ChannelId, now: Timestamp) -> bool {
        channel == self.channel && now.since(self.begun_at) < NONCE_LIFE
    }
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
    /// The first page of each board that anybody is on.
    pub boards: Vec<Leaderboard>,
}
