//! A tournament with its entrants, pairings and standings, as plain types. No I/O.

mod action;
mod arena;
mod entry;
mod invitation;
mod knockout;
mod league;
mod outlook;
mod progress;
mod series;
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
pub use invitation::{INVITATIONS_A_DAY, Invitation};
pub use progress::Replay;
pub use series::{Hosting, Repeat, Sequel, Series, SeriesStop};
pub use standings::{EntrantStanding, Honours, Rank};
pub use start_time::{MAX_START_CHARS, Start, StartReader};
pub use state::{
    Announcement, Cancellation, Entrant, EntrantStatus, MatchOutcome, Pairing, Progress, Seed,
    Tournament,
};
pub use summary::{TournamentLookup, TournamentSummary, find_tournament};
pub use terms::{
    ARENA_MINUTES, Format, MAX_CURRENT, MAX_ENTRANTS, MAX_NAME_CHARS, TOURNAMENT_PACES,
    TournamentTerms,
};
