//! A tournament with its entrants, pairings and standings, as plain types. No I/O.

mod action;
mod arena;
mod entry;
mod knockout;
mod league;
mod outlook;
mod progress;
mod standings;
mod start_time;
mod state;
mod summary;
mod swiss;
mod terms;
#[cfg(test)]
mod tests;
mod timing;

pub use action::TournamentAction;
pub use arena::TIME_FOR_A_MATCH;
pub use progress::Replay;
pub use standings::{EntrantStanding, Honours, Rank};
pub use start_time::{MAX_START_CHARS, read_start};
pub use state::{
    Announcement, Cancellation, Entrant, EntrantStatus, MatchOutcome, Pairing, Progress, Seed,
    Tournament,
};
pub use summary::{TournamentLookup, TournamentSummary, find_tournament};
pub use terms::{
    ARENA_MINUTES, Format, MAX_CURRENT, MAX_ENTRANTS, MAX_NAME_CHARS, TOURNAMENT_PACES,
    TournamentTerms,
};
