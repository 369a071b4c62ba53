//! Clearing deleted data out of the write-ahead log, which keeps old pages until it is emptied.
//!
//! A pending clear is recorded in the header's `user_version`, so that it survives a restart.

use std::time::Duration;

use sqlx::{AssertSqlSafe, SqliteConnection};

use super::file::BUSY_TIMEOUT;
use crate::store::{Result, Writer};

/// This is long enough for our own readers, and short because every move waits meanwhile.
const WAIT_FOR_READERS: Duration = Duration::from_millis(10);
const DEFAULT_CHECKPOINT_PAGES: u32 = 1000;

impl Writer {
    /// Marks the WAL as needing a clear. Every transaction that deletes personal data must call this.
    pub async fn request_wal_clearing(&mut self) -> Result<()> {
        run(self.conn(), "PRAGMA user_version = 1".into()).await
    }
}

pub(super) async fn is_clear_pending(conn: &mut SqliteConnection) -> Result<bool> {
    sqlx::query_scalar("PRAGMA user_version")
        .fetch_one(conn)
        .await
}

/// Empties the WAL and removes the pending mark. Returns `false` if a reader blocked that.
pub(super) async fn clear(conn: &mut SqliteConnection) -> Result<bool> {
    set_busy_timeout(conn, WAIT_FOR_READERS).await?;
    let emptied = checkpoint(conn).await;
    set_busy_timeout(conn, BUSY_TIMEOUT).await?;
    if !emptied? {
        return Ok(false);
    }
    run(conn, "PRAGMA user_version = 0".into()).await?;
    Ok(true)
}

/// Moves the WAL's content into the database, and returns whether all of it was moved.
pub(super) async fn checkpoint(conn: &mut SqliteConnection) -> Result<bool> {
    let rows: Vec<bool> = sqlx::query_scalar("PRAGMA wal_checkpoint(TRUNCATE)")
        .fetch_all(conn)
        .await?;
    Ok(!rows.into_iter().any(|busy| busy))
}

/// Moves what it can of the WAL into the database, without making the writer wait.
pub(super) async fn checkpoint_beside_writer(conn: &mut SqliteConnection) -> Result<()> {
    run(conn, "PRAGMA wal_checkpoint(PASSIVE)".into()).await
}

/// Sets whether a commit that leaves a long WAL moves it into the database.
pub(super) async fn set_auto_checkpoints(conn: &mut SqliteConnection, on: bool) -> Result<()> {
    let pages = if on { DEFAULT_CHECKPOINT_PAGES } else { 0 };
    run(conn, format!("PRAGMA wal_autocheckpoint = {pages}")).await
}

async fn set_busy_timeout(conn: &mut SqliteConnection, time: Duration) -> Result<()> {
    run(conn, format!("PRAGMA busy_timeout = {}", time.as_millis())).await
}

/// A pragma acts as it is compiled, so it is not kept as a prepared statement.
async fn run(conn: &mut SqliteConnection, pragma: String) -> Result<()> {
    let pragma = sqlx::raw_sql(AssertSqlSafe(pragma));
    pragma.execute(conn).await.map(drop)
}
