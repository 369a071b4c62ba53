//! Putting a backup in the database's place.
//!
//! One rename makes the change, and all else comes before it. So a restore that is killed leaves either the old
//! database or the new one.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use sqlx::{ConnectOptions, Connection, SqliteConnection};

use super::backup::{Check, check, free_name, keep, path_of};
use super::copy_names::{self, Work};
use super::file::{
    OpenError, OpenResult, folder_of, options, parent_of, refuse_stray_wal, sidecar_path,
    sync_folder, with_suffix,
};
use super::lock::DatabaseLock;
use super::migrate::{MIGRATOR, check_schema};
use super::own_copies::OwnCopies;
use super::restore_record::RestoreRecord;
use crate::basics::Timestamp;
use crate::store::Error;
use crate::store::privacy::deletions;

/// Where a database keeps changes that its main file lacks.
const LOGS: [&str; 2] = ["-wal", "-journal"];
const SQLITE_BUSY: &str = "5";

#[derive(Debug)]
pub struct Restored {
    /// When a bot last ran on the backup.
    pub as_of: Option<Timestamp>,
    /// The copy of what was replaced.
    pub replaced: Option<PathBuf>,
    pub next_game: i64,
    /// How many of its players have deleted their data since. Opening the database deletes them again.
    pub deleted_since: usize,
    pub unknown_deletions: Option<UnknownDeletions>,
}

/// Why players who deleted their data after the backup may be back.
#[derive(Debug, PartialEq)]
pub enum UnknownDeletions {
    NoRecord,
    Until(Timestamp),
}

/// Replaces the database with a checked copy of `file`, where `-` is standard input.
pub async fn restore(
    database: &Path,
    backup_folder: Option<&Path>,
    file: &Path,
) -> OpenResult<Restored> {
    folder_of(database)?;
    let source = open_source(file)?;
    refuse_other_owner(database)?;
    let _lock = DatabaseLock::take(database)?;
    let (copies, now) = (OwnCopies::new(database, backup_folder), SystemTime::now());
    copies.remove_unfinished();
    let restored = replace(&copies, source, file, now).await;
    copies.remove_unfinished();
    restored
}

async fn replace(
    copies: &OwnCopies,
    mut source: Box<dyn Read + Send>,
    file: &Path,
    now: SystemTime,
) -> OpenResult<Restored> {
    // A link to the database stays a link.
    let target = sidecar_path(&copies.database, "");
    // SQLite sees only our copy, so that it changes nothing in or beside the operator's file.
    let mut staged = copies.begin_copy(parent_of(&target), Work::Restore)?;
    io::copy(&mut source, &mut staged)?;
    refuse_stray_wal(file)?;
    copy_logs(file, staged.path())?;
    let mut conn = options(path_of(&staged)).connect().await?;
    let prepared = prepare(&mut conn, copies, file, now.into()).await;
    conn.close().await?;
    let (mut restored, record) = prepared?;
    staged.as_file().sync_all()?;

    record.write(copies, parent_of(&copies.database))?;
    if let Some(folder) = &copies.backup_folder {
        // The next start writes it too, and reports a failure.
        _ = record.write(copies, folder);
    }
    restored.replaced = keep_replaced(copies, now)?;
    for suffix in LOGS.into_iter().chain(["-shm"]) {
        match fs::remove_file(with_suffix(&target, suffix)) {
            Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error.into()),
            _ => {}
        }
    }
    sync_folder(parent_of(&target));
    staged.persist(&target).map_err(io::Error::from)?;
    sync_folder(parent_of(&target));
    Ok(restored)
}

fn open_source(file: &Path) -> OpenResult<Box<dyn Read + Send>> {
    if file == Path::new("-") {
        return Ok(Box::new(io::stdin()));
    }
    folder_of(file)?;
    match File::open(file) {
        Ok(file) => Ok(Box::new(file)),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Err(OpenError::Missing),
        Err(error) => Err(error.into()),
    }
}

/// Checks the staged copy and skips its numbers. Returns also the record that must outlast the old database.
async fn prepare(
    staged: &mut SqliteConnection,
    copies: &OwnCopies,
    file: &Path,
    now: Timestamp,
) -> OpenResult<(Restored, RestoreRecord)> {
    fold_log(staged).await?;
    check(staged, Check::Full).await?;
    check_schema(staged, &MIGRATOR).await?;
    let as_of = last_alive(staged).await?;
    let own = RestoreRecord::of(staged, as_of.unwrap_or(now)).await?;

    let mut later = Vec::new();
    // A folder of backups that was brought from another machine has its record in it.
    for folder in copies
        .all_folders()
        .iter()
        .map(PathBuf::as_path)
        .chain([parent_of(file)])
    {
        later.extend(RestoreRecord::read(copies, folder)?);
    }
    later.extend(close_old(&copies.database, now).await?);
    let is_recorded = later.iter().any(|record| record.may_follow(&own));
    let mut known = own.clone();
    later.into_iter().for_each(|record| known.merge(record));

    let missed = known.deletions.missed_by(&own.deletions);
    let forgotten_until = Timestamp(known.deletions.forgotten_until);
    let restored = Restored {
        as_of,
        replaced: None,
        deleted_since: deletions::players_of(staged, &missed).await?.len(),
        next_game: known.skip_numbers(staged, now).await?,
        unknown_deletions: match is_recorded {
            false => Some(UnknownDeletions::NoRecord),
            true if forgotten_until > as_of.unwrap_or(Timestamp(0)) => {
                Some(UnknownDeletions::Until(forgotten_until))
            }
            true => None,
        },
    };
    Ok((restored, known))
}

/// Makes the old database one file, and reads its record. Returns `None` if it is missing or damaged.
async fn close_old(database: &Path, now: Timestamp) -> OpenResult<Option<RestoreRecord>> {
    // SQLite would delete the log of an empty file, and replay a stray one.
    if !fs::metadata(database).is_ok_and(|it| it.len() > 0) || refuse_stray_wal(database).is_err() {
        return Ok(None);
    }
    let Ok(mut old) = options(database).connect().await else {
        return Ok(None);
    };
    let read = async {
        fold_log(&mut old).await?;
        let at = last_alive(&mut old).await?;
        RestoreRecord::of(&mut old, at.unwrap_or(now)).await
    };
    let read = read.await;
    old.close().await?;
    match read {
        Err(Error::Database(error)) if error.code().is_some_and(|code| code == SQLITE_BUSY) => {
            Err(OpenError::OpenElsewhere)
        }
        read => Ok(read.ok()),
    }
}

/// Moves the write-ahead log into the main file, and deletes it. This fails if another program has it open.
async fn fold_log(conn: &mut SqliteConnection) -> Result<(), Error> {
    let pragma = sqlx::raw_sql("PRAGMA journal_mode = DELETE");
    pragma.execute(conn).await.map(drop)
}

pub(super) async fn last_alive(conn: &mut SqliteConnection) -> Result<Option<Timestamp>, Error> {
    let query = sqlx::query_scalar("SELECT alive_at FROM pulse");
    query.fetch_optional(conn).await
}

/// Copies the old database byte for byte, since it may be damaged.
fn keep_replaced(copies: &OwnCopies, now: SystemTime) -> OpenResult<Option<PathBuf>> {
    let (database, folder) = (&copies.database, parent_of(&copies.database));
    if !database.exists() && !sidecar_path(database, "-wal").exists() {
        return Ok(None);
    }
    let mut partial = copies.begin_copy(folder, Work::Replaced)?;
    if database.exists() {
        io::copy(&mut File::open(database)?, &mut partial)?;
    }
    let target = free_name(&copies.path_in(folder, &copy_names::replaced(now)));
    keep(partial, &target)?;
    copy_logs(database, &target)?;
    sync_folder(folder);
    Ok(Some(target))
}

fn copy_logs(from: &Path, to: &Path) -> io::Result<()> {
    for suffix in LOGS {
        let log = sidecar_path(from, suffix);
        if fs::metadata(&log).is_ok_and(|found| found.len() > 0) {
            let mut copy = File::create(with_suffix(to, suffix))?;
            io::copy(&mut File::open(log)?, &mut copy)?;
            copy.sync_all()?;
        }
    }
    Ok(())
}

/// A database that root restored would be closed to the bot's user.
#[cfg(unix)]
fn refuse_other_owner(database: &Path) -> OpenResult<()> {
    use std::os::unix::fs::MetadataExt;
    let user = rustix::process::geteuid();
    let owner = match fs::metadata(sidecar_path(database, ".lock")) {
        // The lock is often deleted with the database.
        Err(_) if user.is_root() => fs::metadata(parent_of(database)),
        lock => lock,
    };
    match owner {
        Ok(found) if found.uid() != user.as_raw() => Err(OpenError::OtherOwner(found.uid())),
        _ => Ok(()),
    }
}

/// Windows gives a file the access rules of its folder.
#[cfg(not(unix))]
fn refuse_other_owner(_: &Path) -> OpenResult<()> {
    Ok(())
}
