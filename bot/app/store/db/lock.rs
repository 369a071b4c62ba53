//! The lock file that keeps a second bot, or a restore, away from a database.

use std::fs::{File, TryLockError};
use std::path::Path;

use super::file::{OpenError, OpenResult, sidecar_path};

/// The system releases it however the process ends, so it is never stale.
pub(super) struct DatabaseLock(File);

impl DatabaseLock {
    pub fn take(database: &Path) -> OpenResult<Self> {
        let file = File::create(sidecar_path(database, ".lock"))?;
        match file.try_lock() {
            Ok(()) => Ok(Self(file)),
            Err(TryLockError::WouldBlock) => Err(OpenError::InUse),
            Err(TryLockError::Error(error)) => Err(error.into()),
        }
    }
}

impl Drop for DatabaseLock {
    /// Closing the file is not enough, since a child process that is starting holds a copy of its handle.
    fn drop(&mut self) {
        _ = self.0.unlock();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_is_held_until_dropped_and_not_by_a_copy_of_its_handle() {
        let folder = tempfile::tempdir().unwrap();
        let take = || DatabaseLock::take(&folder.path().join("games.db"));
        let lock = take().unwrap();
        let _inherited = lock.0.try_clone().unwrap();
        assert!(matches!(take(), Err(OpenError::InUse)));
        drop(lock);
        assert!(take().is_ok());
    }
}
