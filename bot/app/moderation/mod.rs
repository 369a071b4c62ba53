//! Bars, and the log of what moderators have done, as plain types. No I/O.

use std::time::Duration;

use crate::basics::{GameId, Timestamp, UserId, keys};

pub const DEFAULT_BAR_DAYS: u16 = 30;
pub const MAX_BAR_DAYS: u16 = 365;
pub const MAX_REASON_CHARS: usize = 200;
/// A bar is stored with its line of the log, so the log must last as long as the longest bar.
pub const LOG_KEPT_FOR: Duration = days(MAX_BAR_DAYS);

pub const fn days(count: u16) -> Duration {
    Duration::from_hours(count as u64 * 24)
}

/// A bar keeps a member out of a server's games with people, tournaments and leaderboards.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bar {
    pub until: Timestamp,
    /// The reason is erased with the member's data.
    pub reason: Option<String>,
}

/// What was done. `M` stands for the member whom it concerns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LogAction<M = Option<UserId>> {
    End(GameId),
    Void(GameId),
    Bar(M, Bar),
    Unbar(M),
    Reset,
}

/// Somebody's id and name, or `None` once they have deleted their data.
pub type Named = Option<(UserId, String)>;

#[derive(Clone, Debug)]
pub struct LogLine {
    pub at: Timestamp,
    pub moderator: Named,
    pub action: LogAction<Named>,
}

/// The lists that moderation has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LogFilter {
    All,
    BarsInForce,
}

keys! { LogFilter { All = "all", BarsInForce = "bars" } }
