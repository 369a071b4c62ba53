//! Noticing that a file of the open database has been deleted or replaced.
//!
//! SQLite goes on writing to a file that has lost its name, and reports success.

use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

use parking_lot::Mutex;

use super::file::{is_wal_mode, sidecar_path};
use crate::store::{Error, Result};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum FileState {
    InPlace,
    Gone,
    Replaced,
    /// The same file, with other content.
    Overwritten,
}

/// A file, and the name that it had when the database was opened.
pub(super) struct Watched {
    pub path: PathBuf,
    original: Metadata,
}

impl Watched {
    fn new(path: PathBuf) -> io::Result<Self> {
        let original = fs::metadata(&path)?;
        Ok(Self { path, original })
    }

    pub fn state(&self) -> FileState {
        match fs::metadata(&self.path) {
            Ok(found) if !is_same_file(&found, &self.original) => FileState::Replaced,
            Err(error) if error.kind() == ErrorKind::NotFound => FileState::Gone,
            _ => FileState::InPlace,
        }
    }
}

pub(super) struct FileWatch {
    pub database: Watched,
    /// The `-wal` and `-shm` files.
    pub log: [Watched; 2],
    /// This handle stays open, since closing any handle of a file drops SQLite's locks on it.
    header: Mutex<File>,
    loss: OnceLock<String>,
    stopped: AtomicBool,
}

impl FileWatch {
    /// Starts watching a database whose WAL is already open.
    pub fn watch(path: &Path) -> io::Result<Self> {
        Ok(Self {
            database: Watched::new(path.to_owned())?,
            log: [
                Watched::new(sidecar_path(path, "-wal"))?,
                Watched::new(sidecar_path(path, "-shm"))?,
            ],
            header: Mutex::new(File::open(path)?),
            loss: OnceLock::new(),
            stopped: AtomicBool::new(false),
        })
    }

    /// Stops watching, since closing the database removes its WAL, which must not count as a loss.
    pub fn stop(&self) {
        self.stopped.store(true, SeqCst);
    }

    /// Fails if a file has been deleted, replaced or overwritten. After one failure it always fails.
    pub fn check(&self) -> Result<()> {
        self.cached_check()?;
        let log = self.log.iter().map(|file| (file, file.state()));
        for (file, state) in log.chain([(&self.database, self.database_state())]).rev() {
            let what = match state {
                _ if self.stopped.load(SeqCst) => break,
                FileState::InPlace => continue,
                FileState::Gone => "deleted or moved",
                FileState::Replaced => "replaced",
                FileState::Overwritten => "overwritten",
            };
            let name = file.path.file_name().unwrap_or_default().display();
            self.loss
                .get_or_init(|| format!("{name} was {what} while the bot was running"));
        }
        self.cached_check()
    }

    pub fn cached_check(&self) -> Result<()> {
        // Of sqlx's errors, only this one prints its text and nothing else.
        let failure = |loss: &String| Err(Error::InvalidArgument(loss.clone()));
        self.loss.get().map_or(Ok(()), failure)
    }

    pub fn database_state(&self) -> FileState {
        match self.database.state() {
            FileState::InPlace if matches!(is_wal_mode(&self.header.lock()), Ok(false)) => {
                FileState::Overwritten
            }
            state => state,
        }
    }
}

#[cfg(unix)]
fn is_same_file(one: &Metadata, other: &Metadata) -> bool {
    use std::os::unix::fs::MetadataExt;
    (one.dev(), one.ino()) == (other.dev(), other.ino())
}

/// Windows lets nobody delete or replace a file that SQLite has open.
#[cfg(not(unix))]
fn is_same_file(_: &Metadata, _: &Metadata) -> bool {
    true
}

#[cfg(test)]
mod tests {
    use crate::store::Store;

    #[tokio::test]
    async fn the_log_that_closing_removes_is_not_taken_for_lost() {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(&folder.path().join("games.db")).await.unwrap();
        store.close().await.unwrap();
        assert!(!folder.path().join("games.db-shm").exists());
        store.files.check().unwrap();
    }
}
