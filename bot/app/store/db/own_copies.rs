//! Finding and expiring the copies of the database that the bot makes by itself.
//!
//! They still hold players who have since deleted their data, so none is kept for long.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use jiff::civil::Date;
use tempfile::NamedTempFile;

use super::copy_names::{self, Kind, PARTIAL_SUFFIX, Work, name_of};
use super::file::{OpenError, OpenResult, folder_of, parent_of};
use crate::records::COPIES_KEPT_DAYS;

pub(super) const LIFETIME: Duration = Duration::from_hours(24 * COPIES_KEPT_DAYS as u64);
/// A file server's clock may be ahead of ours by this much.
const CLOCK_SLACK: Duration = Duration::from_hours(1);

pub fn default_backup_folder(database: &Path) -> PathBuf {
    database.with_file_name("backups")
}

/// Where the own copies of one database are.
#[derive(Clone)]
pub(in crate::store) struct OwnCopies {
    pub database: PathBuf,
    /// This is `None` if backups are off.
    pub backup_folder: Option<PathBuf>,
}

pub(super) struct OwnCopy {
    pub path: PathBuf,
    pub kind: Kind,
    pub made: SystemTime,
    pub bytes: u64,
    /// Whether it is as long as its header says.
    is_whole: bool,
}

impl OwnCopies {
    pub fn new(database: &Path, backup_folder: Option<&Path>) -> Self {
        Self {
            database: database.to_owned(),
            backup_folder: backup_folder.map(Path::to_owned),
        }
    }

    /// Where backups go. With backups off, the copy before an upgrade is still made, beside the database.
    pub(super) fn folder(&self) -> &Path {
        (self.backup_folder.as_deref()).unwrap_or(parent_of(&self.database))
    }

    /// Creates no folder above it, since a missing one may be a disk that is not mounted.
    pub(super) fn create_folder(&self) -> OpenResult<&Path> {
        let folder = self.folder();
        if !folder.is_dir() {
            fs::create_dir(folder)
                .map_err(|cause| OpenError::BackupFolder(folder.into(), cause))?;
        }
        Ok(folder)
    }

    /// The database's folder, the backups', and the default one, whose backups must still expire once the
    /// setting has changed.
    pub(super) fn all_folders(&self) -> Vec<PathBuf> {
        let mut folders = vec![parent_of(&self.database).into(), self.folder().into()];
        folders.dedup();
        folders.extend(self.unused_default_folder());
        folders
    }

    pub(super) fn unused_default_folder(&self) -> Option<PathBuf> {
        let default = default_backup_folder(&self.database);
        let real = |folder: &Path| fs::canonicalize(folder).ok();
        (real(&default) != real(self.folder())).then_some(default)
    }

    /// Whether the copy is where backups go now.
    pub(super) fn is_in_folder(&self, copy: &Path) -> bool {
        copy.parent() == Some(self.folder())
    }

    pub(super) fn path_in(&self, folder: &Path, suffix: &str) -> PathBuf {
        folder.join(name_of(&self.database) + suffix)
    }

    /// The caller must hold the database's lock, and have called [`Self::remove_unfinished`].
    pub(super) fn begin_copy(&self, folder: &Path, work: Work) -> io::Result<NamedTempFile> {
        tempfile::Builder::new()
            .prefix(&name_of(&self.database))
            .rand_bytes(0)
            .suffix(&format!(".{work}{PARTIAL_SUFFIX}"))
            .tempfile_in(folder)
    }

    pub(super) fn list(&self) -> Vec<OwnCopy> {
        let folders = self.all_folders();
        folders.iter().flat_map(|it| self.list_in(it)).collect()
    }

    /// The bot makes no symbolic links, so they are left out.
    pub(super) fn list_in(&self, folder: &Path) -> Vec<OwnCopy> {
        let entries = folder.read_dir().into_iter().flatten().flatten();
        let copies = entries.filter_map(|entry| OwnCopy::at(&self.database, entry.path()));
        copies.collect()
    }

    /// The newest good backup, which never expires. There is none if backups are off.
    pub(super) fn newest_backup(&self, now: SystemTime) -> Option<OwnCopy> {
        self.newest_of(&[Kind::Daily, Kind::Upgrade], now)
    }

    /// A copy from the future is passed over, since it would put off every backup until then.
    pub(super) fn newest_of(&self, kinds: &[Kind], now: SystemTime) -> Option<OwnCopy> {
        self.backup_folder.as_ref()?;
        let is_good = |it: &OwnCopy| it.is_whole && it.made <= now + CLOCK_SLACK;
        let copies = self.list().into_iter().filter(is_good);
        let of_kinds = copies.filter(|copy| kinds.contains(&copy.kind));
        of_kinds.max_by_key(|copy| copy.made)
    }

    /// Fails if there is a copy, since the operator has then lost a database, and would not want an empty one.
    pub(super) fn allow_empty_database(&self) -> OpenResult<()> {
        // A folder that cannot be read, or is on a disk that is not mounted, may be full of backups.
        let folder = self.folder();
        let nearest = if folder.exists() {
            folder
        } else {
            parent_of(folder)
        };
        (nearest.read_dir()).map_err(|cause| OpenError::BackupFolder(folder.into(), cause))?;
        let mut copies = self.list();
        copies.retain(|it| it.is_whole && !matches!(it.kind, Kind::Partial | Kind::LockedPartial));
        // What a restore replaced was not wanted, and may be damaged.
        let newest = (copies.into_iter()).max_by_key(|it| (it.kind != Kind::Replaced, it.made));
        newest.map_or(Ok(()), |copy| Err(OpenError::Lost(copy.path)))
    }

    pub(super) fn remove_expired(&self, now: SystemTime) {
        let newest = self.newest_backup(now).map(|copy| copy.path);
        // Two of the folders may be one, under different paths.
        let newest = newest.and_then(|path| fs::canonicalize(path).ok());
        for copy in self.list() {
            if newest.is_none() || fs::canonicalize(&copy.path).ok() != newest {
                copy.remove_if_expired(now);
            }
        }
    }

    /// Deletes what killed work has left. The caller must hold the database's lock.
    pub(super) fn remove_unfinished(&self) {
        for copy in self.list() {
            if copy.kind == Kind::LockedPartial {
                _ = fs::remove_file(copy.path);
            }
        }
    }

    /// Deletes the expired partial copies that killed runs of `foxgeese backup` left beside `target`.
    pub(super) fn remove_expired_partials(&self, target: &Path, now: SystemTime) -> OpenResult<()> {
        for copy in self.list_in(folder_of(target)?) {
            if copy.kind == Kind::Partial {
                copy.remove_if_expired(now);
            }
        }
        Ok(())
    }
}

impl OwnCopy {
    fn at(database: &Path, path: PathBuf) -> Option<Self> {
        let (kind, date) = copy_names::parse(database, &path)?;
        let found = fs::symlink_metadata(&path).ok();
        let found = found.filter(|found| found.is_file() && !is_live(found, database))?;
        let mut header = Vec::new();
        let file = File::open(&path).ok()?;
        file.take(HEADER_BYTES).read_to_end(&mut header).ok()?;
        let length = length_of_copy(&header);
        let is_ours = match kind {
            Kind::Replaced | Kind::LockedPartial => true,
            // SQLite writes the header last, and a journal has none.
            Kind::Partial if header.iter().all(|&byte| byte == 0) => true,
            Kind::Partial if name_of(&path).ends_with("-journal") => true,
            Kind::Partial | Kind::Daily | Kind::Upgrade | Kind::Rescue => length.is_some(),
        };
        // Copying the folder elsewhere gives its files a new time, but leaves their names.
        let modified = found.modified().ok()?;
        let made = date
            .and_then(end_of)
            .map_or(modified, |end| end.min(modified));
        is_ours.then(|| Self {
            path,
            kind,
            made,
            bytes: found.len(),
            is_whole: length == Some(found.len()),
        })
    }

    pub fn age(&self, now: SystemTime) -> Duration {
        now.duration_since(self.made).unwrap_or_default()
    }

    fn remove_if_expired(&self, now: SystemTime) {
        if self.age(now) >= LIFETIME {
            self.remove("deleted an expired copy of the database");
        }
    }

    pub fn remove(&self, news: &str) {
        let file = self.path.display();
        match fs::remove_file(&self.path) {
            Ok(()) => tracing::info!(%file, "{news}"),
            Err(error) if error.kind() == io::ErrorKind::NotFound => {}
            Err(error) => {
                tracing::warn!(%file, %error, "cannot delete an old copy of the database")
            }
        }
    }
}

const HEADER_BYTES: u64 = 32;

/// Returns the file's length by its header, if that is of a database on which no bot has run.
fn length_of_copy(header: &[u8]) -> Option<u64> {
    // The page size, the write version, nine other bytes and the number of pages follow the text.
    let fields = header.strip_prefix(b"SQLite format 3\0")?;
    let &[high, low, 1, _, _, _, _, _, _, _, _, _, a, b, c, d] = fields else {
        return None;
    };
    Some(u64::from(u16::from_be_bytes([high, low])) * u64::from(u32::from_be_bytes([a, b, c, d])))
}

fn end_of(date: Date) -> Option<SystemTime> {
    let since_epoch = date
        .tomorrow()
        .ok()?
        .duration_since(jiff::civil::date(1970, 1, 1));
    SystemTime::UNIX_EPOCH.checked_add(since_epoch.unsigned_abs())
}

/// Opening and closing a hard link to the live database would also drop SQLite's locks.
#[cfg(unix)]
fn is_live(found: &fs::Metadata, database: &Path) -> bool {
    use std::os::unix::fs::MetadataExt;
    let live = ["", "-shm"].map(|suffix| fs::metadata(super::file::sidecar_path(database, suffix)));
    (live.iter().flatten()).any(|it| (it.dev(), it.ino()) == (found.dev(), found.ino()))
}

#[cfg(not(unix))]
fn is_live(_: &fs::Metadata, _: &Path) -> bool {
    false
}
