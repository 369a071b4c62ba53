//! Opening the database file.

use std::fs;
use std::path::Path;
use std::sync::Arc;
use std::time::SystemTime;

use sqlx::sqlite::{SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous};
use sqlx::{ConnectOptions, Connection};
use tokio_util::task::AbortOnDropHandle;

use super::file::{OpenResult, folder_of, make_private, options, refuse_stray_wal, sidecar_path};
use super::file_watch::FileWatch;
use super::lock::DatabaseLock;
use super::migrate::{MIGRATOR, migrate};
use super::own_copies::OwnCopies;
use super::query_plans::enable_stable_plans;
use super::restore_record::catch_up;
use super::upkeep::Upkeep;
use super::wal::is_clear_pending;
use super::write_queue::{QUEUE_TIMEOUT, WriteQueue};
use crate::store::Store;

const READERS: u32 = 3;
/// 16 MiB.
const MIGRATION_CACHE: &str = "-16384";
/// A log that grew during a backup shrinks to this, 16 MiB.
const WAL_BYTES_KEPT: &str = "16777216";

impl Store {
    /// Opens the database with backups off.
    pub async fn open(path: &Path) -> OpenResult<Self> {
        Self::open_with_backups(path, None).await
    }

    /// Opens the database, creating it if needed. A file that cannot be used is left exactly as it was.
    pub async fn open_with_backups(path: &Path, folder: Option<&Path>) -> OpenResult<Self> {
        folder_of(path)?;
        let lock = DatabaseLock::take(path)?;
        refuse_stray_wal(path)?;
        let copies = OwnCopies::new(path, folder);
        copies.remove_unfinished();
        if !fs::metadata(path).is_ok_and(|found| found.len() > 0) {
            copies.allow_empty_database()?;
        }
        // `secure_delete` keeps dropped tables from leaving traces of players who later delete their data.
        let migrating = options(path)
            .create_if_missing(true)
            .pragma("secure_delete", "ON")
            .pragma("cache_size", MIGRATION_CACHE);
        let mut first = migrating.connect().await?;
        let prepared: OpenResult<()> = async {
            migrate(&mut first, &copies, &MIGRATOR).await?;
            Ok(catch_up(&mut first, &copies).await?)
        }
        .await;
        first.close().await?;
        prepared?;
        for suffix in ["", "-wal", "-shm", ".lock"] {
            make_private(&sidecar_path(path, suffix));
        }
        copies.list().iter().for_each(|it| make_private(&it.path));
        copies.remove_expired(SystemTime::now());

        // FULL syncs the log at each commit; in WAL mode anything less may lose one to a power cut.
        let writing = options(path)
            .journal_mode(SqliteJournalMode::Wal)
            .synchronous(SqliteSynchronous::Full)
            .pragma("secure_delete", "ON")
            .pragma("journal_size_limit", WAL_BYTES_KEPT)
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
        Ok(Self {
            writer,
            readers,
            files,
            _upkeep_task: AbortOnDropHandle::new(tokio::spawn(Arc::clone(&upkeep).run())),
            upkeep,
            copies,
            saved_record: Default::default(),
            _lock: lock,
        })
    }
}
