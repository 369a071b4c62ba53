//! The only code with SQL. The database is the only authority on what has happened.

mod backup;
mod boards;
mod columns;
mod entries;
mod games;
mod leaderboard;
mod migrate;
mod open;
mod players;
mod privacy;
mod puzzles;
mod rounds;
mod schedule;
mod search;
mod servers;
mod standings;
mod writer;

use std::fs::File;

use sqlx::{Sqlite, SqliteConnection, SqlitePool, Transaction};

pub use backup::backup;
pub use open::OpenError;

use writer::{Write, Writer};

pub type Error = sqlx::Error;
pub type Result<T> = std::result::Result<T, Error>;

pub struct Store {
    writer: Writer,
    readers: SqlitePool,
    /// Held while the store lives, to keep a second bot out.
    _claim: File,
}

/// One transaction. Dropping it rolls it back.
pub struct Db(Access);

enum Access {
    Read(Transaction<'static, Sqlite>),
    Write(Write),
}

impl Store {
    /// A consistent snapshot, which never waits for a writer.
    pub async fn read(&self) -> Result<Db> {
        self.readers.begin().await.map(Access::Read).map(Db)
    }

    pub async fn write(&self) -> Result<Db> {
        self.writer.begin().await.map(Access::Write).map(Db)
    }

    /// Lets the last connection fold the log into the main file.
    pub async fn close(&self) -> Result<()> {
        self.readers.close().await;
        self.writer.close().await
    }

    /// Empties the log, which may still hold pages of deleted data. A busy reader postpones that.
    pub async fn flush_log(&self) -> Result<()> {
        self.writer
            .run_alone("PRAGMA wal_checkpoint(TRUNCATE)")
            .await
    }
}

impl Db {
    pub async fn commit(self) -> Result<()> {
        match self.0 {
            Access::Read(snapshot) => snapshot.commit().await,
            Access::Write(write) => write.commit().await,
        }
    }

    /// A write with no effect. SQLite would skip an update that changes nothing, but not this.
    pub async fn rewrite_header(&mut self) -> Result<()> {
        sqlx::query("PRAGMA user_version = 0")
            .execute(self.conn())
            .await
            .map(drop)
    }

    fn conn(&mut self) -> &mut SqliteConnection {
        match &mut self.0 {
            Access::Read(snapshot) => snapshot,
            Access::Write(write) => write.conn(),
        }
    }
}
