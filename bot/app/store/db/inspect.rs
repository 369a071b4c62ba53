//! Looking at a database without changing it, also while a bot uses it.

use std::fs;
use std::path::Path;

use sqlx::{ConnectOptions, Connection, SqliteConnection};

use super::backup::{Check, check};
use super::file::{OpenResult, folder_of, options, parent_of, refuse_stray_wal, sidecar_path};
use super::migrate::{MIGRATOR, applied_migrations, check_schema};
use super::own_copies::OwnCopies;
use super::restore::last_alive;
use crate::basics::Timestamp;

pub struct Inspection {
    pub needs_upgrade: bool,
    pub last_alive: Option<Timestamp>,
}

/// Fails if the database is damaged, or a start would refuse it. Returns `None` if a start would create it.
pub async fn inspect(path: &Path, backup_folder: Option<&Path>) -> OpenResult<Option<Inspection>> {
    folder_of(path)?;
    require_writable(parent_of(&sidecar_path(path, "")))?;
    if !fs::metadata(path).is_ok_and(|found| found.len() > 0) {
        OwnCopies::new(path, backup_folder).allow_empty_database()?;
        return Ok(None);
    }
    require_writable(path)?;
    refuse_stray_wal(path)?;
    // With no log, no bot has it open. A reader would then create a log, and leave it behind.
    let is_closed = !sidecar_path(path, "-wal").exists();
    let reading = options(path).read_only(true).immutable(is_closed);
    let mut conn = reading.connect().await?;
    let inspected = read(&mut conn).await;
    conn.close().await?;
    inspected
}

async fn read(conn: &mut SqliteConnection) -> OpenResult<Option<Inspection>> {
    let applied = applied_migrations(conn, &MIGRATOR).await?;
    if applied == 0 {
        return Ok(None);
    }
    check(conn, Check::Quick).await?;
    let needs_upgrade = applied < MIGRATOR.iter().count();
    if !needs_upgrade {
        check_schema(conn, &MIGRATOR).await?;
    }
    Ok(Some(Inspection {
        needs_upgrade,
        last_alive: last_alive(conn).await?,
    }))
}

fn require_writable(_path: &Path) -> std::io::Result<()> {
    #[cfg(unix)]
    rustix::fs::access(_path, rustix::fs::Access::WRITE_OK)?;
    Ok(())
}
