//! Carries out an action: load, decide, commit.

mod act;
mod admin;
mod claims;
mod coach;
mod computer;
mod export;
mod find;
mod health;
mod lane;
mod leaving;
mod names;
mod notices;
mod privacy;
mod puzzles;
mod records;
mod registration;
mod results;
mod showing;
mod start;
mod surroundings;
mod timekeeping;
mod turns;

pub use act::Acted;
pub use lane::Lane;
pub use notices::{DueNotice, NoticeRoute, due_notices};
pub use showing::Showing;
pub use start::{Account, Person, Proposal};
pub use surroundings::Surroundings;

use std::sync::Arc;

use claims::Claims;
use coach::Reviews;
use export::Exports;
use turns::Turns;

use crate::game::{Clock, ComputerTask, GameId, Refusal, Timestamp};
use crate::store::{self, Store};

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

impl From<store::Error> for Error {
    fn from(error: store::Error) -> Self {
        Self::Fault(anyhow::Error::new(error).context("the database failed"))
    }
}

impl From<anyhow::Error> for Error {
    fn from(error: anyhow::Error) -> Self {
        match error.is::<lane::Full>() {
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
pub struct Host {
    /// One thread, for reviews and replays.
    pub studying: Lane,
    /// Held for the whole of a request to the coach.
    pub turns: Turns,
    reviews: Arc<Reviews>,
    exports: Exports,
    store: Store,
    surroundings: Surroundings,
    searching: Lane,
    /// What the computer is working on, by game and version.
    thinking: Claims<(GameId, u32, ComputerTask)>,
}

impl Host {
    pub fn new(store: Store, surroundings: Surroundings) -> std::io::Result<Self> {
        Ok(Self {
            studying: Lane::studying()?,
            turns: Turns::default(),
            reviews: Arc::default(),
            exports: Exports::default(),
            store,
            surroundings,
            searching: Lane::searching()?,
            thinking: Claims::default(),
        })
    }

    pub fn now(&self) -> Timestamp {
        self.surroundings.now()
    }

    pub fn clock(&self) -> Clock {
        Clock(Arc::clone(&self.surroundings.clock))
    }

    pub async fn close(&self) -> Result<()> {
        Ok(self.store.close().await?)
    }
}
