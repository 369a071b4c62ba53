//! Where a game's messages are, and what they should show, as plain types. No I/O.

mod alert;
mod board;
mod details;
mod reach;
mod routing;
mod table;
#[cfg(test)]
mod tests;
mod thread;

pub use alert::{ALERT_PAUSE, ALERTS_A_CHALLENGE, Alert};
pub use board::{
    Adoption, AnswerTarget, BoardDue, OldBoard, OldBoardKind, PendingPost, Posting, Shown,
};
pub use details::GameDetails;
pub use routing::{Relocation, Routing, Summary, SummaryState, ThreadStep};
pub use table::{NewTable, Seating, TableSearch};
