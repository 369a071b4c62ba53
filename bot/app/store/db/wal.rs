//! Clearing deleted data out of the write-ahead log, which keeps old pages until it is emptied.
//!
//! That a clearing is owed is noted in the header's `user_version`, so a restart does not forget it.

use std::time::Duration;

use sqlx::{AssertSqlSafe, SqliteConnection};

use super::file::BUSY_TIMEOUT;
use crate::store::{Result, Writer};

/// Long enough for our own readers. Every move waits meanwhile.
const WAIT_FOR_READERS: Duration = Duration::from_millis(10);

impl Writer {
    /// For a transaction that deletes personal data.
    pub async fn request_wal_clearing(&mut self) -> Result<()> {
        run(self.conn(), "PRAGMA user_version = 1".into()).await
    }
}

pub(super) async fn clearing_is_owed(conn: &mut SqliteConnection) -> Result<bool> {
    sqlx::query_scalar("PRAGMA user_version")
        .fetch_one(conn)
        .await
}

/// Says whether it is done; a reader can prevent that.
pub(super) async fn clear(conn: &mut SqliteConnection) -> Result<bool> {
    wait_at_most(conn, WAIT_FOR_READERS).await?;
    let emptied = empty_log(conn).await;
    wait_at_most(conn, BUSY_TIMEOUT).await?;
    if !emptied? {
        return Ok(false);
    }
    run(conn, "PRAGMA user_version = 0".into()).await?;
    Ok(true)
}

/// Moves the log's content into the database, and says whether all of it has gone.
pub(super) async fn empty_log(conn: &mut SqliteConnection) -> Result<bool> {
    let rows: Vec<bool> = sqlx::query_scalar("PRAGMA wal_checkpoint(TRUNCATE)")
        .fetch_all(conn)
        .await?;
    Ok(!rows.into_iter().any(|busy| busy))
}

async fn wait_at_most(conn: &mut SqliteConnection, time: Duration) -> Result<()> {
    run(conn, format!("PRAGMA busy_timeout = {}", time.as_millis())).await
}

/// A pragma acts as it is compiled, so it is not kept as a prepared statement.
async fn run(conn: &mut SqliteConnection, pragma: String) -> Result<()> {
    let pragma = sqlx::raw_sql(AssertSqlSafe(pragma));
    pragma.execute(conn).await.map(drop)
}
