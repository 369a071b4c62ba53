//! The backup that a running bot makes each day, and the rotation that follows it.

use std::convert::Infallible;
use std::fs::File;
use std::future::pending;
use std::panic::resume_unwind;
use std::path::PathBuf;
use std::time::{Duration, SystemTime};

use sqlx::{ConnectOptions, Connection, SqliteConnection};
use tempfile::NamedTempFile;
use tokio::task::{JoinError, spawn_blocking};
use tokio::time::{Instant, sleep};
use tokio_util::sync::CancellationToken;

use super::backup::{Check, check, free_name, keep, path_of, vacuum_into};
use super::backup_status::BACKUP_EVERY;
use super::copy_names::{self, Kind, Work};
use super::file::{OpenResult, options};
use super::own_copies::{LIFETIME, OwnCopies};
use super::{Store, wal};
use crate::store::{BackupStatus, Result};

const CHECK_EVERY: Duration = Duration::from_mins(1);
const LONGEST_RETRY: Duration = Duration::from_hours(1);
/// SQLite copies about 200 KB in this many steps.
const STEPS_BETWEEN_CALLS: i32 = 10_000;
/// A move's sync may have to wait for all that the copy has written and not synced.
const SYNC_EVERY_BYTES: u64 = 1 << 20;
/// This is below all that players wait for. At the lowest priority a busy bot's log would grow for too long.
#[cfg(target_os = "linux")]
const NICENESS: i32 = 10;

impl Store {
    pub async fn backup_status(&self) -> BackupStatus {
        self.with_copies(|it| it.status(SystemTime::now())).await
    }

    /// Makes and expires backups, and keeps the record that a restore needs, until it is dropped.
    pub async fn keep_backups(&self) -> Infallible {
        tokio::select! {
            never = self.keep_restore_record() => never,
            never = self.keep_rotating() => never,
        }
    }

    async fn keep_rotating(&self) -> Infallible {
        let (mut next_try, mut backoff) = (Instant::now(), CHECK_EVERY);
        loop {
            // Once the database has lost a file, a copy may be all that is left of it.
            if self.files.check().is_ok() {
                if Instant::now() >= next_try {
                    if self.back_up_if_due(SystemTime::now()).await {
                        backoff = CHECK_EVERY;
                    } else {
                        next_try = Instant::now() + backoff;
                        backoff = LONGEST_RETRY.min(backoff * 2);
                    }
                }
                if let Err(error) = self.expire(SystemTime::now()).await {
                    tracing::warn!(%error, "cannot remove the old records of deletions");
                }
            }
            sleep(CHECK_EVERY).await;
        }
    }

    /// Deletes expired copies, and then the record of each deletion that no copy can undo.
    pub(in crate::store) async fn expire(&self, now: SystemTime) -> Result<()> {
        let oldest = self.with_copies(move |copies| {
            copies.remove_expired(now);
            copies.list().iter().map(|copy| copy.made).min()
        });
        // The full time is kept in any case, for the operator's own backups.
        let before = oldest.await.unwrap_or(now).min(now - LIFETIME);
        self.forget_deletions_before(before.into()).await
    }

    /// Logs the outcome, and returns `false` if a backup is due and could not be made.
    pub(in crate::store) async fn back_up_if_due(&self, now: SystemTime) -> bool {
        let latest = self.with_copies(move |it| it.newest_of(&[Kind::Daily], now));
        let latest = latest.await.filter(|it| self.copies.is_in_folder(&it.path));
        let is_recent = latest.is_some_and(|it| it.age(now) < BACKUP_EVERY);
        if is_recent || self.copies.backup_folder.is_none() {
            return true;
        }
        let started = Instant::now();
        let error = match self.back_up(now).await {
            Ok(file) => {
                let seconds = started.elapsed().as_secs();
                tracing::info!(file = %file.display(), seconds, "made the daily backup");
                return true;
            }
            Err(error) => error,
        };
        let folder = self.copies.folder().display();
        match self.with_copies(move |it| it.status(now)).await.newest {
            Some(newest) if newest.has_expired() => tracing::error!(
                %error, %folder, kept = %newest.path.display(), days = newest.age.as_secs() / 86_400,
                "cannot make the daily backup, so the newest one is kept longer than the privacy policy says"
            ),
            _ => {
                tracing::error!(%error, %folder, "cannot make the daily backup; trying again within an hour")
            }
        }
        false
    }

    async fn back_up(&self, now: SystemTime) -> OpenResult<PathBuf> {
        let partial = self.with_copies(move |copies| -> OpenResult<_> {
            let folder = copies.create_folder()?;
            copies.remove_unfinished();
            copies.make_room(now)?;
            Ok(copies.begin_copy(folder, Work::Daily)?)
        });
        let partial = partial.await?;
        let stop = CancellationToken::new();
        let _stop_when_dropped = stop.clone().drop_guard();

        // While the copy reads, the log cannot be emptied. No move is to try that, or to do it all afterwards.
        wal::set_auto_checkpoints(self.writer.exclusive().await?.conn(), false).await?;
        let copied = self.copy_in_background(&partial, &stop).await;
        wal::set_auto_checkpoints(self.writer.exclusive().await?.conn(), true).await?;
        copied?;

        let mut copy = options(path_of(&partial)).read_only(true).connect().await?;
        run_in_background(&mut copy, partial.reopen()?, stop).await?;
        let checked = check(&mut copy, Check::Full).await;
        copy.close().await?;
        checked?;
        self.with_copies(move |copies| {
            // A copy is as old as what it holds.
            partial.as_file().set_modified(now)?;
            let target = free_name(&copies.path_in(copies.folder(), &copy_names::daily(now)));
            keep(partial, &target).map(|_| target)
        })
        .await
    }

    async fn copy_in_background(
        &self,
        partial: &NamedTempFile,
        stop: &CancellationToken,
    ) -> OpenResult<()> {
        let mut source = options(&self.copies.database).connect().await?;
        run_in_background(&mut source, partial.reopen()?, stop.clone()).await?;
        vacuum_into(&mut source, partial).await?;
        // The path may have come to name another file.
        self.files.check()?;
        // The second takes what was written during the first.
        for _ in 0..2 {
            wal::checkpoint_beside_writer(&mut source).await?;
        }
        Ok(source.close().await?)
    }

    /// Works on the folders off the runtime's threads, since they may be on a slow disk.
    pub(super) async fn with_copies<T: Send + 'static>(
        &self,
        work: impl FnOnce(&OwnCopies) -> T + Send + 'static,
    ) -> T {
        let copies = self.copies.clone();
        match spawn_blocking(move || work(&copies))
            .await
            .map_err(JoinError::try_into_panic)
        {
            Ok(done) => done,
            Err(Ok(panic)) => resume_unwind(panic),
            // The runtime is stopping, and drops this task too.
            Err(Err(_)) => pending().await,
        }
    }
}

/// Makes the connection's thread give way to games, sync `copy` as it grows, and stop when asked to.
async fn run_in_background(
    conn: &mut SqliteConnection,
    copy: File,
    stop: CancellationToken,
) -> Result<()> {
    let mut synced = None;
    let go_on = move || {
        // Only Linux has a priority for each thread.
        #[cfg(target_os = "linux")]
        if synced.is_none() {
            _ = rustix::process::nice(NICENESS);
        }
        let bytes = copy.metadata().map_or(0, |found| found.len());
        if synced.is_none_or(|synced| bytes >= synced + SYNC_EVERY_BYTES) {
            synced = Some(bytes);
            if copy.sync_data().is_err() {
                return false;
            }
        }
        !stop.is_cancelled()
    };
    let mut handle = conn.lock_handle().await?;
    handle.set_progress_handler(STEPS_BETWEEN_CALLS, go_on);
    Ok(())
}
