//! The services, which carry out each action: load, decide, commit.

mod admin;
mod club;
mod coach;
mod dependencies;
mod export;
mod game;
mod lists;
mod lobby;
mod moderation;
mod posting;
mod privacy;
mod quick;
mod records;
mod schedule;
mod services;
mod settings;
mod system;
mod tournament;
mod visibility;

pub use admin::Admin;
pub use dependencies::Dependencies;
pub use game::act::Acted;
pub use game::lookup::GameLookup;
pub use game::start::{Account, Person, Proposal};
pub use posting::notices::{DueNotice, NoticeRoute, due_notices};
pub use posting::sync::SyncReport;
pub use privacy::repeat_missed_deletions;
pub use quick::QuickGame;
pub use records::StatsAudience;
pub use services::*;
pub use tournament::manage::{Changed, TournamentChange, TournamentProposal};
pub use visibility::ChannelAccess;

/// The layers above use the store only to pass it to [`Services::new`].
pub use crate::store::Store;

use crate::game::{ModerationRefusal, Refusal, TournamentRefusal};
use crate::store;
use crate::work::Full;

/// A refusal is shown to the player, and a fault is logged.
#[derive(Debug)]
pub enum Error {
    Refused(Refusal),
    Fault(anyhow::Error),
}

pub type Result<T> = std::result::Result<T, Error>;

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<ModerationRefusal> for Error {
    fn from(refusal: ModerationRefusal) -> Self {
        Self::Refused(refusal.into())
    }
}

impl From<TournamentRefusal> for Error {
    fn from(refusal: TournamentRefusal) -> Self {
        Self::Refused(refusal.into())
    }
}

impl From<store::Error> for Error {
    fn from(error: store::Error) -> Self {
        Self::Fault(anyhow::Error::new(error).context("the database failed"))
    }
}

impl From<anyhow::Error> for Error {
    fn from(error: anyhow::Error) -> Self {
        match error.is::<Full>() {
            true => Self::Refused(Refusal::Busy),
            false => Self::Fault(error),
        }
    }
}

impl std::error::Error for Error {}

impl std::fmt::Display for Error {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Refused(refusal) => write!(f, "refused: {refusal:?}"),
            Self::Fault(error) => write!(f, "{error:#}"),
        }
    }
}
