//! A tournament with its entrants, pairings and standings, as plain types. No I/O.

mod entry;
mod knockout;
mod league;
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

pub use progress::Replay;
pub use standings::Standing;
pub use start_time::{MAX_START_CHARS, read_start};
pub use state::{
    Announcement, Cancellation, Entrant, Outcome, Pairing, Progress, Seed, Tournament,
};
pub use summary::{TournamentSummary, meant_by};
pub use terms::{
    Format, MAX_CURRENT, MAX_ENTRANTS, MAX_NAME_CHARS, TOURNAMENT_PACES, TournamentTerms,
};
