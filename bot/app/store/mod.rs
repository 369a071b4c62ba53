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

use std::fs::File;

use sqlx::{Sqlite, SqliteConnection, SqlitePool, Transaction};

pub use backup::backup;
pub use open::OpenError;

pub type Error = sqlx::Error;
pub type Result<T> = std::result::Result<T, Error>;

pub struct Store {
    /// One connection, so that writers queue here in order instead of polling SQLite's lock.
    writer: SqlitePool,
    readers: SqlitePool,
    /// Held while the store lives, to keep a second bot out.
    _claim: File,
}

/// One transaction. Dropping it rolls it back.
pub struct Db(Transaction<'static, Sqlite>);

impl Store {
    /// A consistent snapshot, which never waits for a writer.
    pub async fn read(&self) -> Result<Db> {
        self.readers.begin().await.map(Db)
    }

    pub async fn write(&self) -> Result<Db> {
        self.writer.begin_with("BEGIN IMMEDIATE").await.map(Db)
    }

    /// Lets the last connection fold the log into the main file.
    pub async fn close(&self) {
        self.readers.close().await;
        self.writer.close().await;
    }
}

impl Db {
    pub async fn commit(self) -> Result<()> {
        self.0.commit().await
    }

    /// A write with no effect. SQLite would skip an update that changes nothing, but not this.
    pub async fn rewrite_header(&mut self) -> Result<()> {
        sqlx::query("PRAGMA user_version = 0")
            .execute(self.conn())
            .await
            .map(drop)
    }

    fn conn(&mut self) -> &mut SqliteConnection {
        &mut self.0
    }
}
