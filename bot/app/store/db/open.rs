//! Opening the database file.

use std::fs::{File, TryLockError};
use std::path::Path;
use std::sync::Arc;
use std::time::SystemTime;

use sqlx::sqlite::{SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous};
use sqlx::{ConnectOptions, Connection};
use tokio_util::task::AbortOnDropHandle;

use super::file::{
    OpenError, OpenResult, folder_of, make_private, options, refuse_stray_wal, sidecar_path,
};
use super::file_watch::FileWatch;
use super::migrate::{MIGRATOR, migrate};
use super::own_copies;
use super::query_plans::enable_stable_plans;
use super::upkeep::Upkeep;
use super::wal::is_clear_pending;
use super::write_queue::{QUEUE_TIMEOUT, WriteQueue};
use crate::store::Store;

const READERS: u32 = 3;
/// 16 MiB.
const MIGRATION_CACHE: &str = "-16384";

impl Store {
    /// Opens the database, creating it if needed. A file that cannot be used is left exactly as it was.
    pub async fn open(path: &Path) -> OpenResult<Self> {
        folder_of(path)?;
        let claim = claim(path)?;
        refuse_stray_wal(path)?;
        // `secure_delete` keeps dropped tables from leaving traces of players who later delete their data.
        let migrating = options(path)
            .create_if_missing(true)
            .pragma("secure_delete", "ON")
            .pragma("cache_size", MIGRATION_CACHE);
        let mut first = migrating.connect().await?;
        let prepared = migrate(&mut first, path, &MIGRATOR).await;
        first.close().await?;
        prepared?;
        for suffix in ["", "-wal", "-shm", ".lock"] {
            make_private(&sidecar_path(path, suffix));
        }
        own_copies::list(path).for_each(|copy| make_private(&copy));
        own_copies::remove_expired(path, SystemTime::now());

        // FULL syncs the log at each commit; in WAL mode anything less may lose one to a power cut.
        let writing = options(path)
            .journal_mode(SqliteJournalMode::Wal)
            .synchronous(SqliteSynchronous::Full)
            .pragma("secure_delete", "ON")
            .pragma("temp_store", "MEMORY");
        let mut writer = writing.connect().await?;
        enable_stable_plans(&mut writer).await?;
        let clear_pending = is_clear_pending(&mut writer).await?;
        // All readers are opened now, since the path might later name another file.
        let readers = SqlitePoolOptions::new()
            .min_connections(READERS)
            .max_connections(READERS)
            .acquire_timeout(QUEUE_TIMEOUT)
            .acquire_slow_threshold(QUEUE_TIMEOUT)
            .after_connect(|reader, _| Box::pin(enable_stable_plans(reader)))
            .test_before_acquire(false)
            .idle_timeout(None)
            .max_lifetime(None)
            .connect_with(options(path).read_only(true))
            .await?;
        let files = Arc::new(FileWatch::watch(path)?);
        let writer = WriteQueue::new(writer, Arc::clone(&files));
        let upkeep = Arc::new(Upkeep::new(
            writer.clone(),
            Arc::clone(&files),
            clear_pending,
        ));
        let expiry = own_copies::keep_removing_expired(Arc::clone(&files));
        Ok(Self {
            _expiry_task: AbortOnDropHandle::new(tokio::spawn(expiry)),
            writer,
            readers,
            files,
            _upkeep_task: AbortOnDropHandle::new(tokio::spawn(Arc::clone(&upkeep).run())),
            upkeep,
            _claim: claim,
        })
    }
}

/// Takes the lock file. The system releases it however the process ends, so it is never stale.
fn claim(path: &Path) -> OpenResult<File> {
    let file = File::create(sidecar_path(path, ".lock"))?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(OpenError::InUse),
        Err(TryLockError::Error(error)) => Err(error.into()),
    }
}
