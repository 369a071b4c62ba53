//! The database file: connections, the write queue, migrations and backups.

pub(super) mod access;
pub(super) mod backup;
pub(super) mod columns;
pub(super) mod file;
mod file_watch;
mod lost_file;
pub(super) mod migrate;
mod open;
mod own_copies;
mod query_plans;
mod upkeep;
mod wal;
mod write_queue;

use std::fs::File;
use std::sync::Arc;

use sqlx::{Connection, SqlitePool};
use tokio_util::task::AbortOnDropHandle;

use super::{Reader, Result, Writer};
use file_watch::FileWatch;
use upkeep::Upkeep;
use write_queue::WriteQueue;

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
    pub async fn read_latest(&self) -> Result<Reader> {
        self.files.last_check()?;
        self.readers.acquire().await.map(Reader::read_latest)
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

    /// Follows a commit that called [`Writer::request_wal_clearing`]. If a reader is in the way, the store
    /// goes on trying by itself.
    pub async fn clear_wal(&self) {
        self.upkeep.clear_wal().await;
    }
}
