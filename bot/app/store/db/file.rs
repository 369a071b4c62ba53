//! Naming a database file, connecting to it, and why that may be refused.

use std::fs::{self, File};
use std::io::{self, Read, Seek};
use std::path::{Path, PathBuf};
use std::time::Duration;

use sqlx::ConnectOptions;
use sqlx::migrate::MigrateError;
use sqlx::sqlite::SqliteConnectOptions;

/// SQLite's default would outlast Discord's three seconds.
pub(super) const BUSY_TIMEOUT: Duration = Duration::from_secs(1);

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
    #[error("it is not a database of foxgeese")]
    NotOurs,
    #[error("there is no such file")]
    Missing,
    #[error("{} is a folder; name a file in it", .0.display())]
    IsFolder(PathBuf),
    #[error("there is no folder {}; create it, or correct the path", .0.display())]
    NoFolder(PathBuf),
    #[error("there is no folder {}; only a shell expands ~ and $, so write the path in full", .0.display())]
    Unexpanded(PathBuf),
    #[error("{} was left by the database that this one replaced, and would damage it; move that file away", .0.display())]
    StrayLog(PathBuf),
    #[error("{} already exists; choose a new name", .0.display())]
    CopyExists(PathBuf),
    #[error("SQLite takes names that end in -wal, -shm or -journal for its own; choose another")]
    ReservedName,
    #[error(
        "the bot takes that name for a copy of its own, which it deletes in time; choose another"
    )]
    NameOfOwnCopy,
    #[error(
        "it is missing or empty, but there are backups. To go on from the newest, run `foxgeese restore {}`. \
         To begin anew, move the backups out of {}",
        .0.display(), absolute_parent(.0).display()
    )]
    Lost(PathBuf),
    #[error("cannot open the folder {} (FOXGEESE_BACKUP_DIR): {}", .0.display(), .1)]
    BackupFolder(PathBuf, io::Error),
    #[error(
        "a backup needs {} MB free, so as to leave room for games, and the disk has {} MB",
        .needed / 1_000_000, .free / 1_000_000
    )]
    NoRoom { needed: u64, free: u64 },
    #[error("cannot read {}, which lists deleted players: {}; to do without it, move it away", .0.display(), .1)]
    RestoreRecord(PathBuf, io::Error),
    #[error("another program has the database open; close it first")]
    OpenElsewhere,
    #[error(
        "the bot runs as the user with id {0}, who could not read what you restore; run this as that user"
    )]
    OtherOwner(u32),
    #[error("the copy failed its check, and was not kept: {0}")]
    Damaged(String),
    #[error("a migration left rows of {0} that refer to nothing, and was undone")]
    Orphans(String),
    #[error("{0}")]
    File(io::Error),
    #[error("{0}")]
    Database(sqlx::Error),
    #[error("{0}")]
    Migration(MigrateError),
}

// These are written by hand, since `#[from]` would print each cause twice.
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

pub(super) type OpenResult<T> = Result<T, OpenError>;

pub fn options(path: &Path) -> SqliteConnectOptions {
    SqliteConnectOptions::new()
        .filename(literal(path))
        .foreign_keys(true)
        .busy_timeout(BUSY_TIMEOUT)
        .disable_statement_logging()
}

/// Prefixes `./`, since SQLite would read a name that begins with `file:` as a URI.
pub fn literal(path: &Path) -> PathBuf {
    Path::new(".").join(path)
}

pub(super) fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// Returns the path of a file beside the database, such as its `-wal`, after resolving symlinks.
pub(super) fn sidecar_path(path: &Path, suffix: &str) -> PathBuf {
    let real = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    with_suffix(&real, suffix)
}

pub(super) fn parent_of(path: &Path) -> &Path {
    let folder = path.parent().filter(|name| !name.as_os_str().is_empty());
    folder.unwrap_or(Path::new("."))
}

fn absolute_parent(path: &Path) -> PathBuf {
    std::path::absolute(parent_of(path)).unwrap_or_else(|_| parent_of(path).to_owned())
}

/// Puts the names in a folder on disk, where the system can.
pub(super) fn sync_folder(folder: &Path) {
    _ = File::open(folder).and_then(|folder| folder.sync_all());
}

/// Returns the file's folder. It fails if that is missing, or if `path` is itself a folder.
pub(super) fn folder_of(path: &Path) -> OpenResult<&Path> {
    let folder = parent_of(path);
    if path.is_dir() {
        Err(OpenError::IsFolder(path.to_owned()))
    } else if folder.try_exists()? {
        Ok(folder)
    } else if folder.to_string_lossy().starts_with(['~', '$']) {
        Err(OpenError::Unexpanded(folder.to_owned()))
    } else {
        Err(OpenError::NoFolder(folder.to_owned()))
    }
}

/// Whether the header says that the file has a write-ahead log. A backup's does not.
pub(super) fn is_wal_mode(mut file: &File) -> io::Result<bool> {
    const WRITE_VERSION: usize = 18;
    let mut header = [0; WRITE_VERSION + 1];
    file.rewind()?;
    Ok(file.read(&mut header)? == header.len() && header[WRITE_VERSION] == 2)
}

/// Refuses a WAL left beside a restored backup, since SQLite would replay it over the backup.
pub(super) fn refuse_stray_wal(path: &Path) -> OpenResult<()> {
    let log = sidecar_path(path, "-wal");
    let has_content = |file: &Path| fs::metadata(file).is_ok_and(|found| found.len() > 0);
    if has_content(&log) && has_content(path) && !is_wal_mode(&File::open(path)?)? {
        return Err(OpenError::StrayLog(log));
    }
    Ok(())
}

/// Takes all access away from group and others, who had it under earlier releases.
#[cfg(unix)]
pub fn make_private(path: &Path) {
    use std::os::unix::fs::PermissionsExt;
    if let Ok(mode) = fs::metadata(path).map(|found| found.permissions().mode())
        && mode & 0o077 != 0
        && let Err(error) = fs::set_permissions(path, fs::Permissions::from_mode(mode & 0o700))
    {
        tracing::warn!(%error, file = %path.display(), "other users of this machine may read this file");
    }
}

/// Windows gives a file the access rules of its folder.
#[cfg(not(unix))]
pub fn make_private(_: &Path) {}
