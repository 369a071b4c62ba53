//! Opening the database file.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use sqlx::migrate::MigrateError;
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous};
use sqlx::{ConnectOptions, Connection};

use super::Store;
use super::migrate::{MIGRATOR, migrate};
use super::plans::keep_plans;
use super::writer::{QUEUE_TIMEOUT, Writer};

/// SQLite's default would outlast Discord's three seconds.
const BUSY_TIMEOUT: Duration = Duration::from_secs(1);
const READERS: u32 = 3;

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("another foxgeese is using it; stop that one first")]
    InUse,
    #[error("it is from a newer release of foxgeese; upgrade, or restore a backup")]
    Newer,
    #[error("it holds another program's tables")]
    Foreign,
    #[error("its schema is not one that foxgeese has released")]
    Altered,
    #[error("there is no such file")]
    Missing,
    #[error("{} already exists; choose a new name", .0.display())]
    CopyExists(PathBuf),
    #[error("{0}")]
    File(io::Error),
    #[error("{0}")]
    Database(sqlx::Error),
    #[error("{0}")]
    Migration(MigrateError),
}

// By hand, since `#[from]` would have each cause printed twice.
impl From<io::Error> for OpenError {
    fn from(error: io::Error) -> Self {
        Self::File(error)
    }
}

impl From<sqlx::Error> for OpenError {
    fn from(error: sqlx::Error) -> Self {
        Self::Database(error)
    }
}

pub(super) type Opened<T> = Result<T, OpenError>;

impl Store {
    /// Creates the file if need be. One that cannot be used is left exactly as it was.
    pub async fn open(path: &Path) -> Opened<Self> {
        let claim = claim(path)?;
        let mut first = options(path).create_if_missing(true).connect().await?;
        let prepared = migrate(&mut first, path, &MIGRATOR).await;
        first.close().await?;
        prepared?;

        // FULL syncs the log at each commit; in WAL mode anything less may lose one to a power cut.
        let writing = options(path)
            .journal_mode(SqliteJournalMode::Wal)
            .synchronous(SqliteSynchronous::Full)
            .pragma("secure_delete", "ON")
            .pragma("temp_store", "MEMORY");
        let mut writer = writing.connect().await?;
        keep_plans(&mut writer).await?;
        let readers = SqlitePoolOptions::new()
            .max_connections(READERS)
            .acquire_timeout(QUEUE_TIMEOUT)
            .acquire_slow_threshold(QUEUE_TIMEOUT)
            .after_connect(|reader, _| Box::pin(keep_plans(reader)))
            .test_before_acquire(false)
            .idle_timeout(None)
            .max_lifetime(None)
            .connect_lazy_with(options(path).read_only(true));
        Ok(Self {
            writer: Writer::new(writer),
            readers,
            _claim: claim,
        })
    }
}

pub(super) fn options(path: &Path) -> SqliteConnectOptions {
    SqliteConnectOptions::new()
        .filename(path)
        .foreign_keys(true)
        .busy_timeout(BUSY_TIMEOUT)
        .disable_statement_logging()
}

pub(super) fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// The system releases the lock however the process ends, so it is never stale.
fn claim(path: &Path) -> Opened<File> {
    let real = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let file = File::create(with_suffix(&real, ".lock"))?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(OpenError::InUse),
        Err(TryLockError::Error(error)) => Err(error.into()),
    }
}
