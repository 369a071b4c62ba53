//! Copying the database file.

use std::fs::{self, File};
use std::path::Path;

use sqlx::{ConnectOptions, Connection, SqliteConnection};

use super::open::{OpenError, Opened, options, with_suffix};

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

/// The copy takes its name only once it is whole and on disk.
pub(super) async fn copy(conn: &mut SqliteConnection, target: &Path) -> Opened<()> {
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
