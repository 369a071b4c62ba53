//! How the automatic backups stand, and the disk space that the next one needs.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use super::copy_names::Kind;
use super::file::{OpenError, OpenResult, sidecar_path};
use super::own_copies::{LIFETIME, OwnCopies, OwnCopy};

pub(super) const BACKUP_EVERY: Duration = Duration::from_hours(24);
/// A backup that is due has this long to be made.
const GRACE: Duration = Duration::from_hours(1);
/// A backup leaves this much free, besides the database's size.
const SPARE_BYTES: u64 = 100_000_000;

#[derive(Clone, Debug)]
pub struct BackupStatus {
    /// This is `None` if backups are off.
    pub folder: Option<PathBuf>,
    pub newest: Option<NewestBackup>,
    /// Backups are on and there is a database, but their folder has none from the last day.
    pub is_overdue: bool,
    /// The free space without which no backup is made.
    pub bytes_needed: u64,
    /// The free space where backups go, with that of the old backups which would give way. It may be unknown.
    pub bytes_available: Option<u64>,
}

#[derive(Clone, Debug)]
pub struct NewestBackup {
    pub path: PathBuf,
    pub made: SystemTime,
    pub age: Duration,
}

impl NewestBackup {
    /// Whether it is still there only because no newer one could be made.
    pub fn has_expired(&self) -> bool {
        self.age >= LIFETIME
    }
}

impl BackupStatus {
    /// Changes nothing and takes no lock, so it is safe beside a running bot.
    pub fn read(database: &Path, backup_folder: Option<&Path>) -> Self {
        OwnCopies::new(database, backup_folder).status(SystemTime::now())
    }
}

impl OwnCopies {
    pub(super) fn status(&self, now: SystemTime) -> BackupStatus {
        let newest = self.newest_backup(now).map(|copy| NewestBackup {
            age: copy.age(now),
            made: copy.made,
            path: copy.path,
        });
        let is_recent = (newest.as_ref())
            .is_some_and(|it| self.is_in_folder(&it.path) && it.age < BACKUP_EVERY + GRACE);
        BackupStatus {
            is_overdue: self.backup_folder.is_some() && self.database.exists() && !is_recent,
            folder: self.backup_folder.clone(),
            newest,
            bytes_needed: self.bytes_needed(),
            bytes_available: free_bytes(self.folder())
                .map(|free| free + total_bytes(&self.spare_backups(now))),
        }
    }

    /// Deletes as few of the oldest backups as gives room for a new one, or none if all would not.
    pub(super) fn make_room(&self, now: SystemTime) -> OpenResult<()> {
        free_bytes(self.folder()).map_or(Ok(()), |free| self.make_room_given(free, now))
    }

    pub(super) fn make_room_given(&self, mut free: u64, now: SystemTime) -> OpenResult<()> {
        let (needed, spare) = (self.bytes_needed(), self.spare_backups(now));
        if free + total_bytes(&spare) < needed {
            return Err(OpenError::NoRoom { needed, free });
        }
        for copy in spare {
            if free < needed {
                copy.remove("deleted an old backup, to make room for a new one");
                free += copy.bytes;
            }
        }
        Ok(())
    }

    /// The copy takes the database's size, and as much again is left for games and for an upgrade.
    pub(super) fn bytes_needed(&self) -> u64 {
        let bytes = |suffix| fs::metadata(sidecar_path(&self.database, suffix));
        let size: u64 = ["", "-wal"]
            .map(bytes)
            .iter()
            .flatten()
            .map(|it| it.len())
            .sum();
        2 * size + SPARE_BYTES
    }

    /// The daily backups but the newest, oldest first.
    fn spare_backups(&self, now: SystemTime) -> Vec<OwnCopy> {
        let newest = self.newest_backup(now).map(|copy| copy.path);
        let mut spare = self.list_in(self.folder());
        spare.retain(|copy| copy.kind == Kind::Daily && Some(&copy.path) != newest.as_ref());
        spare.sort_by_key(|copy| copy.made);
        spare
    }
}

fn total_bytes(copies: &[OwnCopy]) -> u64 {
    copies.iter().map(|copy| copy.bytes).sum()
}

/// The free space on the disk that has this file or folder, or would have it.
pub fn free_bytes(path: &Path) -> Option<u64> {
    let path = std::path::absolute(path).ok()?;
    path.ancestors().find_map(|it| free_bytes_at(it).ok())
}

#[cfg(unix)]
fn free_bytes_at(path: &Path) -> io::Result<u64> {
    let disk = rustix::fs::statvfs(path)?;
    Ok(disk.f_bavail.saturating_mul(disk.f_frsize))
}

#[cfg(not(unix))]
fn free_bytes_at(_: &Path) -> io::Result<u64> {
    Err(io::ErrorKind::Unsupported.into())
}
