//! Copying the database file.

use std::fs::{self, File, Metadata};
use std::io;
use std::path::{Path, PathBuf};

use sqlx::{ConnectOptions, Connection, SqliteConnection};

use super::file::{OpenError, Opened, folder_of, literal, options, refuse_stray_log, with_suffix};

/// Writes a consistent copy of the database at `path`, whether or not a bot is using it, and gives
/// its size in bytes.
pub async fn backup(path: &Path, target: &Path) -> Opened<u64> {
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
    refuse_stray_log(path)?;
    let original = fs::metadata(path)?;
    let mut source = options(path).connect().await?;
    let copied = copy(&mut source, &original, target).await;
    source.close().await?;
    copied
}

/// Copies to `name`, or if that is taken to `name.2` and so on, and says which.
pub(super) async fn copy_to_free_name(
    conn: &mut SqliteConnection,
    original: &Metadata,
    name: &Path,
) -> Opened<PathBuf> {
    let (mut target, mut number) = (name.to_owned(), 1);
    while is_taken(&target) {
        number += 1;
        target = with_suffix(name, &format!(".{number}"));
    }
    copy(conn, original, &target).await?;
    Ok(target)
}

fn is_taken(name: &Path) -> bool {
    fs::symlink_metadata(name).is_ok()
}

/// The copy takes its name only once it is whole, checked and on disk, and never another file's.
async fn copy(conn: &mut SqliteConnection, original: &Metadata, target: &Path) -> Opened<u64> {
    let folder = folder_of(target)?;
    let partial = tempfile::Builder::new()
        .prefix("foxgeese-")
        .suffix(".partial")
        .tempfile_in(folder)?;
    let name = literal(&folder.join(partial.path().file_name().unwrap_or_default()));
    let text = name.to_str();
    sqlx::query("VACUUM INTO ?")
        .bind(text.ok_or_else(|| io::Error::other("the folder's name is not valid Unicode"))?)
        .execute(conn)
        .await?;
    let mut written = options(&name).read_only(true).connect().await?;
    let checked = check(&mut written).await;
    written.close().await?;
    checked?;

    make_as_private(partial.as_file(), original)?;
    partial.as_file().sync_all()?;
    let file = partial.persist_noclobber(target).map_err(io::Error::from)?;
    // Not every system can sync a folder.
    _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(file.metadata()?.len())
}

async fn check(copy: &mut SqliteConnection) -> Opened<()> {
    let (verdict, is_ours): (String, bool) = sqlx::query_as(
        "SELECT (SELECT * FROM pragma_integrity_check LIMIT 1),
                (SELECT count(*) = 2 FROM sqlite_schema WHERE name IN ('_sqlx_migrations', 'games'))",
    )
    .fetch_one(copy)
    .await?;
    match (verdict.as_str(), is_ours) {
        ("ok", true) => Ok(()),
        ("ok", false) => Err(OpenError::NotOurs),
        _ => Err(OpenError::Damaged(verdict)),
    }
}

/// The original's group may be trusted with more than the copy's.
#[cfg(unix)]
fn make_as_private(copy: &File, original: &Metadata) -> io::Result<()> {
    use std::os::unix::fs::{MetadataExt, PermissionsExt};
    let same_group = copy.metadata()?.gid() == original.gid();
    let mode = original.mode() & if same_group { 0o666 } else { 0o600 };
    match copy.set_permissions(fs::Permissions::from_mode(mode)) {
        // A file system without modes, such as a memory stick's.
        Err(error) if error.kind() == io::ErrorKind::PermissionDenied => Ok(()),
        set => set,
    }
}

#[cfg(not(unix))]
fn make_as_private(_: &File, _: &Metadata) -> io::Result<()> {
    Ok(())
}
