//! The only code with SQL. The database is the only authority on what has happened.

mod access;
mod analyses;
mod backup;
mod boards;
mod columns;
mod entries;
mod export;
mod file;
mod file_watch;
mod find_games;
mod game_details;
mod game_rows;
mod games;
mod holdouts;
mod home_posts;
mod kept_limits;
mod keyed_hash;
mod languages;
mod leaderboard;
mod lists;
mod lost_file;
mod migrate;
mod open;
mod own_copies;
mod players;
mod privacy;
mod puzzles;
mod query_plans;
mod registration;
mod role_holders;
mod rounds;
mod schedule;
mod seasons;
mod server_work;
mod servers;
mod standings;
#[cfg(test)]
mod tests;
mod tournament_cards;
mod tournament_rows;
mod tournaments;
mod upkeep;
mod wal;
mod write_queue;

use std::fs::File;
use std::sync::Arc;

use sqlx::{Connection, SqlitePool};
use tokio_util::task::AbortOnDropHandle;

pub use access::{Reader, Writer};
pub use backup::backup;
pub use export::ExportCursor;
pub use file::{OpenError, make_private};
pub use games::SHOWING_GRACE;
pub use languages::StoredLanguage;
pub use tournament_cards::CardState;

use access::Statement;
use file_watch::FileWatch;
use upkeep::Upkeep;
use write_queue::WriteQueue;

pub type Error = sqlx::Error;
pub type Result<T> = std::result::Result<T, Error>;

pub struct Store {
    writer: WriteQueue,
    readers: SqlitePool,
    files: Arc<FileWatch>,
    upkeep: Arc<Upkeep>,
    _upkeep_task: AbortOnDropHandle<()>,
    _expiry_task: AbortOnDropHandle<()>,
    /// Held while the store lives, to keep a second bot out.
    _claim: File,
}

impl Store {
    /// A consistent snapshot, which never waits for a writer.
    pub async fn read(&self) -> Result<Reader> {
        self.files.last_check()?;
        self.readers.begin().await.map(Reader::snapshot)
    }

    /// Quicker than [`Self::read`], but each query sees the commits made since the last.
    pub async fn glance(&self) -> Result<Reader> {
        self.files.last_check()?;
        self.readers.acquire().await.map(Reader::glance)
    }

    pub async fn write(&self) -> Result<Writer> {
        self.writer.begin().await.map(Writer::new)
    }

    /// Lets the last connection fold the log into the main file.
    pub async fn close(&self) -> Result<()> {
        self.upkeep.finish().await;
        self.readers.close().await;
        let last = self.writer.take_connection().await;
        self.files.stop();
        match last {
            Some(conn) => conn.close().await,
            None => Ok(()),
        }
    }

    /// Follows a commit that called [`Writer::owe_log_clearing`]. If a reader is in the way, the store
    /// goes on trying by itself.
    pub async fn clear_log(&self) {
        self.upkeep.clear_log().await;
    }
}
