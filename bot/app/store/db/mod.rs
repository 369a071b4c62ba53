//! The database file: connections, the write queue, migrations and backups.

pub(super) mod access;
pub(super) mod backup;
pub(super) mod backup_status;
pub(super) mod columns;
mod copy_names;
mod daily_backup;
pub(super) mod file;
mod file_watch;
pub(super) mod inspect;
mod lock;
mod lost_file;
pub(super) mod migrate;
mod open;
pub(super) mod own_copies;
mod query_plans;
pub(super) mod restore;
mod restore_record;
#[cfg(test)]
mod tests;
mod upkeep;
mod wal;
mod write_queue;

use std::sync::Arc;

use sqlx::{Connection, SqlitePool};
use tokio::sync::Mutex;
use tokio_util::task::AbortOnDropHandle;

use super::{Reader, Result, Writer};
use file_watch::FileWatch;
use lock::DatabaseLock;
use own_copies::OwnCopies;
use upkeep::Upkeep;
use write_queue::WriteQueue;

pub struct Store {
    writer: WriteQueue,
    readers: SqlitePool,
    files: Arc<FileWatch>,
    upkeep: Arc<Upkeep>,
    _upkeep_task: AbortOnDropHandle<()>,
    copies: OwnCopies,
    saved_record: Mutex<Option<restore_record::Saved>>,
    _lock: DatabaseLock,
}

impl Store {
    /// Opens a read-only snapshot, which never waits for a writer.
    pub async fn read(&self) -> Result<Reader> {
        self.files.cached_check()?;
        self.readers.begin().await.map(Reader::snapshot)
    }

    /// Opens a reader that is quicker than [`Self::read`], but whose queries may each see newer commits.
    pub async fn read_latest(&self) -> Result<Reader> {
        self.files.cached_check()?;
        self.readers.acquire().await.map(Reader::read_latest)
    }

    pub async fn write(&self) -> Result<Writer> {
        self.writer.begin().await.map(Writer::new)
    }

    /// Closes the writer last, so that it checkpoints the WAL into the main file.
    pub async fn close(&self) -> Result<()> {
        self.upkeep.finish().await;
        self.save_restore_record().await;
        self.readers.close().await;
        let last = self.writer.take_connection().await;
        self.files.stop();
        match last {
            Some(conn) => conn.close().await,
            None => Ok(()),
        }
    }

    /// Clears the WAL after [`Writer::request_wal_clearing`], and keeps retrying if a reader blocks that.
    pub async fn clear_wal(&self) {
        self.upkeep.clear_wal().await;
    }
}
