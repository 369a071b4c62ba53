//! The only code with SQL. The database is the only authority on what has happened.

mod backup;
mod boards;
mod columns;
mod entries;
mod export;
mod file;
mod game_details;
mod games;
mod leaderboard;
mod log;
mod migrate;
mod open;
mod plans;
mod players;
mod presence;
mod privacy;
mod puzzles;
mod registration;
mod rescue;
mod rounds;
mod schedule;
mod search;
mod servers;
mod standings;
mod upkeep;
mod writer;

use std::fs::File;
use std::sync::Arc;
use std::time::Duration;

use sqlx::pool::PoolConnection;
use sqlx::{Sqlite, SqliteConnection, SqlitePool, Transaction};
use tokio_util::task::AbortOnDropHandle;

pub use backup::backup;
pub use file::OpenError;
pub use games::SHOWING_GRACE;

use presence::Presence;
use upkeep::Upkeep;
use writer::{Write, Writer};

pub type Error = sqlx::Error;
pub type Result<T> = std::result::Result<T, Error>;

const LEISURE: Duration = Duration::from_millis(20);

pub struct Store {
    writer: Writer,
    readers: SqlitePool,
    files: Arc<Presence>,
    upkeep: Arc<Upkeep>,
    _upkeep_task: AbortOnDropHandle<()>,
    /// Held while the store lives, to keep a second bot out.
    _claim: File,
}

/// One transaction. Dropping it rolls it back.
pub struct Db(Access);

enum Access {
    Read(Transaction<'static, Sqlite>),
    Glance(PoolConnection<Sqlite>),
    Write(Write),
}

impl Store {
    /// A consistent snapshot, which never waits for a writer.
    pub async fn read(&self) -> Result<Db> {
        self.files.last_check()?;
        self.readers.begin().await.map(Access::Read).map(Db)
    }

    /// Quicker than [`Self::read`], but each query sees the commits made since the last.
    pub async fn glance(&self) -> Result<Db> {
        self.files.last_check()?;
        self.readers.acquire().await.map(Access::Glance).map(Db)
    }

    pub async fn write(&self) -> Result<Db> {
        self.writer.begin().await.map(Access::Write).map(Db)
    }

    /// Lets the last connection fold the log into the main file.
    pub async fn close(&self) -> Result<()> {
        self.upkeep.finish().await;
        self.readers.close().await;
        self.writer.close().await
    }

    /// Follows a commit that called [`Db::owe_log_clearing`]. If a reader is in the way, the store
    /// goes on trying by itself.
    pub async fn clear_log(&self) {
        self.upkeep.clear_log().await;
    }
}

impl Db {
    pub async fn commit(self) -> Result<()> {
        self.commit_within(Duration::ZERO).await
    }

    /// For a write that no player waits for. On a busy bot it costs no sync of its own.
    pub async fn commit_at_leisure(self) -> Result<()> {
        self.commit_within(LEISURE).await
    }

    /// As [`Self::commit_at_leisure`], without waiting, for a write whose loss would do no harm.
    pub async fn commit_unheeded(self) -> Result<()> {
        match self.0 {
            Access::Read(_) | Access::Glance(_) => Ok(()),
            Access::Write(write) => write.finish(LEISURE).await.map(drop),
        }
    }

    async fn commit_within(self, patience: Duration) -> Result<()> {
        match self.0 {
            Access::Read(_) | Access::Glance(_) => Ok(()),
            Access::Write(write) => write.finish(patience).await?.on_disk().await,
        }
    }

    /// A write with no effect. SQLite would skip an update that changes nothing, but not this.
    pub async fn rewrite_header(&mut self) -> Result<()> {
        sqlx::query("PRAGMA application_id = 0")
            .execute(self.conn())
            .await
            .map(drop)
    }

    fn conn(&mut self) -> &mut SqliteConnection {
        match &mut self.0 {
            Access::Read(snapshot) => snapshot,
            Access::Glance(conn) => conn,
            Access::Write(write) => write.conn(),
        }
    }
}
