//! Copying the database file.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use sqlx::{ConnectOptions, Connection, SqliteConnection};
use tempfile::NamedTempFile;

use super::copy_names::{self, PARTIAL_PREFIX, PARTIAL_SUFFIX, RESCUE, Work};
use super::file::{
    OpenError, OpenResult, folder_of, literal, options, refuse_stray_wal, sync_folder, with_suffix,
};
use super::own_copies::OwnCopies;

/// Writes a consistent copy of the database, even while a bot uses it, and returns its size in bytes.
pub async fn backup(path: &Path, target: &Path) -> OpenResult<u64> {
    folder_of(path)?;
    if !path.is_file() {
        return Err(OpenError::Missing);
    }
    if is_taken(target) {
        return Err(OpenError::CopyExists(target.to_owned()));
    }
    let name = target.to_string_lossy();
    if let Some((_, "wal" | "shm" | "journal")) = name.rsplit_once('-') {
        return Err(OpenError::ReservedName);
    }
    if copy_names::parse(path, target).is_some() {
        return Err(OpenError::NameOfOwnCopy);
    }
    refuse_stray_wal(path)?;
    OwnCopies::new(path, None).remove_expired_partials(target, SystemTime::now())?;
    let mut source = options(path).connect().await?;
    let copied = copy(&mut source, target).await;
    source.close().await?;
    copied
}

/// Copies a database whose file is lost but which `conn` can still read, and returns the copy's path.
pub(super) async fn rescue(conn: &mut SqliteConnection, path: &Path) -> OpenResult<PathBuf> {
    fs::create_dir_all(path.parent().unwrap_or(Path::new("")))?;
    let target = free_name(&with_suffix(path, RESCUE));
    copy(conn, &target).await?;
    Ok(target)
}

pub(super) struct UpgradeCopy {
    pub path: PathBuf,
    /// This is `false` if an earlier start made the copy.
    pub is_new: bool,
}

/// Copies a database that has `schema` migrations. An identical copy is reused, so repeatedly killed starts
/// leave only one. The caller must hold the database's lock.
pub(super) async fn copy_before_upgrade(
    conn: &mut SqliteConnection,
    copies: &OwnCopies,
    schema: usize,
) -> OpenResult<UpgradeCopy> {
    let folder = copies.create_folder()?;
    // No game is running, so the copy may use the space that a daily backup leaves.
    _ = copies.make_room(SystemTime::now());
    let partial = copies.begin_copy(folder, Work::Upgrade)?;
    write_checked(conn, &partial, Check::Quick).await?;
    let name = copies.path_in(folder, &copy_names::before_upgrade(schema));

    // Only the content can tell whether a copy is current: the old release may have run since.
    let is_same = |other: &Path| have_same_bytes(partial.path(), other).unwrap_or(false);
    let target = numbered(&name).find(|name| !is_taken(name) || is_same(name));
    let target = target.expect("the names never end");
    let is_new = !is_taken(&target);
    if is_new {
        keep(partial, &target)?;
    } else {
        // The old file serves as the new copy, so its expiry starts again.
        _ = File::open(&target).and_then(|old| old.set_modified(SystemTime::now()));
    }
    Ok(UpgradeCopy {
        path: target,
        is_new,
    })
}

/// Returns `name`, or if that is taken `name.2`, and so on.
pub(super) fn free_name(name: &Path) -> PathBuf {
    let free = numbered(name).find(|name| !is_taken(name));
    free.expect("the names never end")
}

fn numbered(name: &Path) -> impl Iterator<Item = PathBuf> {
    let later = (2u64..).map(|number| with_suffix(name, &format!(".{number}")));
    std::iter::once(name.to_owned()).chain(later)
}

fn is_taken(name: &Path) -> bool {
    fs::symlink_metadata(name).is_ok()
}

/// A symlink never matches, since it is not a copy.
fn have_same_bytes(copy: &Path, other: &Path) -> io::Result<bool> {
    const BLOCK: usize = 1 << 16;
    let found = fs::symlink_metadata(other)?;
    if !found.is_file() || found.len() != fs::metadata(copy)?.len() {
        return Ok(false);
    }
    let mut copy = BufReader::with_capacity(BLOCK, File::open(copy)?);
    let (mut other, mut theirs) = (File::open(other)?, vec![0; BLOCK]);
    loop {
        let ours = copy.fill_buf()?;
        let length = ours.len();
        other.read_exact(&mut theirs[..length])?;
        if length == 0 || *ours != theirs[..length] {
            return Ok(length == 0);
        }
        copy.consume(length);
    }
}

/// The copy gets its name only once it is complete, checked and on disk. It never overwrites a file.
async fn copy(conn: &mut SqliteConnection, target: &Path) -> OpenResult<u64> {
    let folder = folder_of(target)?;
    let partial = tempfile::Builder::new()
        .prefix(PARTIAL_PREFIX)
        .suffix(PARTIAL_SUFFIX)
        .tempfile_in(folder)?;
    write_checked(conn, &partial, Check::Full).await?;
    keep(partial, target)
}

async fn write_checked(
    conn: &mut SqliteConnection,
    partial: &NamedTempFile,
    depth: Check,
) -> OpenResult<()> {
    vacuum_into(conn, partial).await?;
    let mut written = options(path_of(partial)).read_only(true).connect().await?;
    let checked = check(&mut written, depth).await;
    written.close().await?;
    checked
}

pub(super) async fn vacuum_into(
    conn: &mut SqliteConnection,
    partial: &NamedTempFile,
) -> OpenResult<()> {
    let name = literal(path_of(partial));
    let text = name.to_str();
    sqlx::query("VACUUM INTO ?")
        .bind(text.ok_or_else(|| io::Error::other("the folder's name is not valid Unicode"))?)
        .execute(conn)
        .await?;
    Ok(())
}

/// SQLite takes only Unicode names, which that of the working folder need not be.
pub(super) fn path_of(partial: &NamedTempFile) -> &Path {
    let here = std::env::current_dir().unwrap_or_default();
    partial.path().strip_prefix(here).unwrap_or(partial.path())
}

pub(super) fn keep(partial: NamedTempFile, target: &Path) -> OpenResult<u64> {
    let folder = folder_of(target)?;
    partial.as_file().sync_all()?;
    let file = partial.persist_noclobber(target).map_err(io::Error::from)?;
    sync_folder(folder);
    Ok(file.metadata()?.len())
}

pub(super) enum Check {
    /// Checks every page and every row.
    Quick,
    /// Also checks that each index agrees with its table, which takes seven times as long.
    Full,
}

pub(super) async fn check(copy: &mut SqliteConnection, depth: Check) -> OpenResult<()> {
    let pragma = match depth {
        Check::Quick => "PRAGMA quick_check(1)",
        Check::Full => "PRAGMA integrity_check(1)",
    };
    let verdict: String = sqlx::query_scalar(pragma).fetch_one(&mut *copy).await?;
    let is_ours = sqlx::query_scalar(
        "SELECT count(*) = 2 FROM sqlite_schema WHERE name IN ('_sqlx_migrations', 'games')",
    )
    .fetch_one(copy)
    .await?;
    match (verdict.as_str(), is_ours) {
        ("ok", true) => Ok(()),
        ("ok", false) => Err(OpenError::NotOurs),
        _ => Err(OpenError::Damaged(verdict)),
    }
}
