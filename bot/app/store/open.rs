//! Opening, migrating and copying the database file.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use sqlx::migrate::{MigrateError, Migrator};
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous};
use sqlx::{ConnectOptions, Connection, SqliteConnection};

use super::{Result, Store};

static MIGRATOR: Migrator = sqlx::migrate!();

/// SQLite's default would outlast Discord's three seconds.
const BUSY_TIMEOUT: Duration = Duration::from_secs(1);
const QUEUE_TIMEOUT: Duration = Duration::from_secs(10);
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

type Opened<T> = std::result::Result<T, OpenError>;

impl Store {
    /// Creates the file if need be. One that cannot be used is left exactly as it was.
    pub async fn open(path: &Path) -> Opened<Self> {
        let claim = claim(path)?;
        let mut first = options(path).create_if_missing(true).connect().await?;
        let prepared = prepare(&mut first, path).await;
        first.close().await?;
        prepared?;

        let pool = |size: u32| {
            SqlitePoolOptions::new()
                .max_connections(size)
                .acquire_timeout(QUEUE_TIMEOUT)
                .test_before_acquire(false)
                .idle_timeout(None)
                .max_lifetime(None)
        };
        // FULL syncs the log at each commit; in WAL mode anything less may lose one to a power cut.
        let writing = options(path)
            .journal_mode(SqliteJournalMode::Wal)
            .synchronous(SqliteSynchronous::Full)
            .pragma("secure_delete", "ON");
        let writer = pool(1).connect_with(writing).await?;
        let readers = pool(READERS).connect_lazy_with(options(path).read_only(true));
        Ok(Self {
            writer,
            readers,
            _claim: claim,
        })
    }

    /// Empties the log, which may still hold pages of deleted data. A busy reader postpones that.
    pub async fn flush_log(&self) -> Result<()> {
        sqlx::query("PRAGMA wal_checkpoint(TRUNCATE)")
            .execute(&self.writer)
            .await
            .map(drop)
    }
}

/// Writes a consistent copy of the database at `path`, whether or not a bot is using it.
pub async fn backup(path: &Path, target: &Path) -> Opened<()> {
    if !path.is_file() {
        return Err(OpenError::Missing);
    }
    if target.exists() {
        return Err(OpenError::CopyExists(target.to_owned()));
    }
    let mut source = options(path).connect().await?;
    let copied = copy(&mut source, target).await;
    source.close().await?;
    copied
}

fn options(path: &Path) -> SqliteConnectOptions {
    SqliteConnectOptions::new()
        .filename(path)
        .foreign_keys(true)
        .busy_timeout(BUSY_TIMEOUT)
        .disable_statement_logging()
}

fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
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

async fn prepare(conn: &mut SqliteConnection, path: &Path) -> Opened<()> {
    let applied = applied_migrations(conn).await?;
    if applied < MIGRATOR.iter().count() {
        if applied > 0 {
            copy(conn, &with_suffix(path, &format!(".schema-{applied}.bak"))).await?;
        }
        MIGRATOR
            .run_direct(None, conn, false)
            .await
            .map_err(OpenError::Migration)?;
    }
    Ok(())
}

/// Checks, without writing, that the file is ours and what its migrations made of it.
async fn applied_migrations(conn: &mut SqliteConnection) -> Opened<usize> {
    let found = schema(conn).await?;
    let tracked: bool =
        sqlx::query_scalar("SELECT count(*) FROM sqlite_schema WHERE name = '_sqlx_migrations'")
            .fetch_one(&mut *conn)
            .await?;
    if !tracked {
        return if found.is_empty() {
            Ok(0)
        } else {
            Err(OpenError::Foreign)
        };
    }
    let applied: Vec<(i64, Vec<u8>)> =
        sqlx::query_as("SELECT version, checksum FROM _sqlx_migrations ORDER BY version")
            .fetch_all(&mut *conn)
            .await?;
    let mut model = SqliteConnectOptions::new()
        .in_memory(true)
        .connect()
        .await?;
    let mut known = MIGRATOR.iter();
    for (version, checksum) in &applied {
        let migration = known.next().ok_or(OpenError::Newer)?;
        if migration.version != *version || migration.checksum != *checksum {
            return Err(OpenError::Altered);
        }
        sqlx::raw_sql(migration.sql.clone())
            .execute(&mut model)
            .await?;
    }
    if !schema(&mut model)
        .await?
        .iter()
        .all(|table| found.contains(table))
    {
        return Err(OpenError::Altered);
    }
    Ok(applied.len())
}

/// Each table's name and column names.
async fn schema(conn: &mut SqliteConnection) -> Result<Vec<(String, String)>> {
    sqlx::query_as(
        "SELECT name, (SELECT group_concat(name) FROM pragma_table_info(tables.name))
         FROM sqlite_schema AS tables
         WHERE type = 'table' AND name NOT GLOB 'sqlite_*' AND name != '_sqlx_migrations'",
    )
    .fetch_all(conn)
    .await
}

/// The copy takes its name only once it is whole and on disk.
async fn copy(conn: &mut SqliteConnection, target: &Path) -> Opened<()> {
    let partial = with_suffix(target, ".partial");
    let file = File::create(&partial)?;
    let name = partial.to_string_lossy();
    if let Err(error) = sqlx::query("VACUUM INTO ?")
        .bind(&*name)
        .execute(conn)
        .await
    {
        fs::remove_file(&partial)?;
        return Err(error.into());
    }
    file.sync_all()?;
    Ok(fs::rename(&partial, target)?)
}
