//! Carries out an action: load, decide, commit.

mod act;
mod admin;
mod analysis;
mod close_games;
mod club;
mod coach;
mod computer;
mod dependencies;
mod deterrent;
mod export;
mod find;
mod health;
mod languages;
mod lists;
mod names;
mod notices;
mod pairings;
mod placing;
mod privacy;
mod puzzles;
mod records;
mod registration;
mod results;
mod save;
mod sequel;
mod settings;
mod setup;
mod showing;
mod start;
mod timekeeping;
mod tournament_work;
mod tournaments;
mod visibility;

pub use act::Acted;
pub use admin::Admin;
pub use dependencies::Dependencies;
pub use notices::{DueNotice, NoticeRoute, due_notices};
pub use records::Readers;
pub use showing::Showing;
pub use start::{Account, Person, Proposal};
pub use tournaments::{Changed, TournamentChange, TournamentProposal};
pub use visibility::ChannelAccess;

use std::sync::Arc;

use foxgeese_engine::coach::{Advice, Review};
use quick_cache::sync::Cache;

use analysis::Question;
use export::Exports;
use languages::Languages;

use crate::basics::{Clock, GameId, Timestamp};
use crate::game::{ComputerTask, Refusal, RoundId, TournamentRefusal};
use crate::store::{self, Store};
use crate::work::{Claims, Full, Lanes};

const REVIEWS_KEPT: usize = 128;
const ADVICE_KEPT: usize = 1024;

/// The two kinds of failure: one is for the player, the other for the log.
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

/// Runs every game. Each method that changes something is one transaction.
pub struct GameService {
    store: Store,
    dependencies: Dependencies,
    lanes: Arc<Lanes>,
    /// The latest reviews, so that stepping through one costs no search. A finished round never changes.
    reviews: Cache<RoundId, Arc<Review>>,
    /// The latest advice on analysis boards, so that going back or along the line costs little search.
    advice: Cache<Question, Advice>,
    /// Without it, people see only what is in the channel where they ask.
    channel_access: Option<Box<dyn ChannelAccess>>,
    exports: Exports,
    languages: Languages,
    /// What the computer is working on, by game and move version.
    thinking: Claims<(GameId, u32, ComputerTask)>,
}

impl GameService {
    pub fn new(store: Store, dependencies: Dependencies, lanes: Arc<Lanes>) -> Self {
        Self {
            store,
            dependencies,
            lanes,
            reviews: Cache::new(REVIEWS_KEPT),
            advice: Cache::new(ADVICE_KEPT),
            channel_access: None,
            exports: Exports::default(),
            languages: Languages::default(),
            thinking: Claims::default(),
        }
    }

    pub fn now(&self) -> Timestamp {
        self.dependencies.now()
    }

    pub fn clock(&self) -> Clock {
        Clock(Arc::clone(&self.dependencies.clock))
    }

    pub async fn close(&self) -> Result<()> {
        Ok(self.store.close().await?)
    }
}
