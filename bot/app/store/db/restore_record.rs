//! What a backup cannot know: the numbers that were given out after it, and who has deleted their data.
//!
//! The database has both, but may be the thing that is lost. So they are also in a file, of which there is
//! one beside the database and one among the backups. Each start takes from it what the database lacks.

use std::collections::{BTreeMap, BTreeSet};
use std::convert::Infallible;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use serde::{Deserialize, Serialize};
use sqlx::{Connection, SqliteConnection};
use tokio::time::sleep;

use super::Store;
use super::copy_names::name_of;
use super::file::{OpenError, OpenResult, parent_of, sync_folder, with_suffix};
use super::own_copies::OwnCopies;
use crate::basics::Timestamp;
use crate::store::Result;
use crate::store::privacy::deletions::{self, Deletions};

/// The tables whose ids are in buttons.
const NUMBERED: [&str; 3] = ["games", "tournaments", "analyses"];
const SAVE_EVERY: Duration = Duration::from_secs(5);
/// An unchanged record is saved this often, since a restore skips more numbers the older it is.
const REFRESH_EVERY: Duration = Duration::from_hours(1);
/// This is more than a bot can give out between two saves.
const LEAST_SKIP: i64 = 5000;

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct RestoreRecord {
    /// By table. One that has had no row has 0.
    numbers: BTreeMap<String, LastNumber>,
    pub deletions: Deletions,
}

/// The highest number that had been given out at a time.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct LastNumber {
    number: i64,
    at: i64,
}

impl LastNumber {
    /// Allows for what was given out since, unrecorded: ten a second for ten minutes, and one a second always.
    fn skipped(self, now: Timestamp) -> Self {
        let millis = now.0.saturating_sub(self.at).max(0);
        let skip = LEAST_SKIP + millis.min(600_000) / 100 + millis / 1000;
        Self {
            number: self.number.saturating_add(skip),
            at: now.0,
        }
    }
}

impl RestoreRecord {
    /// Reads a database of any release, as it stood at that time.
    pub async fn of(conn: &mut SqliteConnection, at: Timestamp) -> Result<Self> {
        let mut numbers = BTreeMap::new();
        for table in NUMBERED {
            let query = "SELECT coalesce(max(seq), 0) FROM sqlite_sequence WHERE name = ?";
            let number = sqlx::query_scalar(query).bind(table);
            let number = number.fetch_one(&mut *conn).await?;
            numbers.insert(table.to_owned(), LastNumber { number, at: at.0 });
        }
        let deletions = deletions::recorded(conn).await?;
        Ok(Self { numbers, deletions })
    }

    /// Returns `None` if the folder has no record.
    pub fn read(copies: &OwnCopies, folder: &Path) -> OpenResult<Option<Self>> {
        let path = record_path(copies, folder);
        let parsed = fs::read(&path).and_then(|json| Ok(serde_json::from_slice(&json)?));
        match parsed {
            Ok(record) => Ok(Some(record)),
            Err(error)
                if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) =>
            {
                Ok(None)
            }
            Err(error) => Err(OpenError::RestoreRecord(path, error)),
        }
    }

    /// Replaces the folder's record in one step. It keeps what only that one knows, since the folder may have
    /// been brought from another machine while the bot runs.
    pub fn write(&self, copies: &OwnCopies, folder: &Path) -> io::Result<()> {
        let mut record = self.clone();
        if let Ok(Some(mut there)) = Self::read(copies, folder) {
            there.deletions.keep_missed_by(&self.deletions);
            record.merge(there);
        }
        let path = record_path(copies, folder);
        let partial = with_suffix(&path, ".new");
        let mut file = File::create(&partial)?;
        file.write_all(&serde_json::to_vec(&record)?)?;
        file.sync_all()?;
        fs::rename(partial, path)?;
        sync_folder(folder);
        Ok(())
    }

    /// Writes both files. The one beside the database comes first, since the other's disk may be missing.
    fn write_all(&self, copies: &OwnCopies) -> OpenResult<()> {
        self.write(copies, parent_of(&copies.database))?;
        if copies.backup_folder.is_some() {
            self.write(copies, copies.create_folder()?)?;
        }
        // A record that is no longer kept up would hold its hashes for ever.
        if let Some(unused) = copies.unused_default_folder() {
            _ = fs::remove_file(record_path(copies, &unused));
        }
        Ok(())
    }

    /// Whether this can be a later record of the same database. That of a new one has fewer games.
    pub fn may_follow(&self, earlier: &Self) -> bool {
        let games = |record: &Self| record.numbers.get(NUMBERED[0]).map(|last| last.number);
        games(self) >= games(earlier)
    }

    pub fn merge(&mut self, other: Self) {
        for (table, theirs) in other.numbers {
            let ours = self.numbers.entry(table).or_insert(theirs);
            *ours = theirs.max(*ours);
        }
        self.deletions.merge(other.deletions);
    }

    /// Makes the database go on from numbers that no button can have, and returns the next game's.
    pub async fn skip_numbers(
        &mut self,
        conn: &mut SqliteConnection,
        now: Timestamp,
    ) -> Result<i64> {
        for (table, last) in &mut self.numbers {
            *last = last.skipped(now);
            sqlx::query("DELETE FROM sqlite_sequence WHERE name = ?1; INSERT INTO sqlite_sequence VALUES (?1, ?2)")
                .bind(table)
                .bind(last.number)
                .execute(&mut *conn)
                .await?;
        }
        Ok(self.numbers[NUMBERED[0]].number.saturating_add(1))
    }

    fn without_times(&self) -> BTreeSet<(&String, i64)> {
        let numbers = self.numbers.iter();
        numbers.map(|(table, last)| (table, last.number)).collect()
    }
}

/// The name does not begin with the database's, so that `rm foxgeese.db*` leaves it.
fn record_path(copies: &OwnCopies, folder: &Path) -> PathBuf {
    folder.join(format!("for-restore.{}.json", name_of(&copies.database)))
}

/// Takes from the files what the database lacks, which is nothing unless an older one was put in its place.
pub(super) async fn catch_up(conn: &mut SqliteConnection, copies: &OwnCopies) -> Result<()> {
    let now = SystemTime::now().into();
    let own = RestoreRecord::of(conn, Timestamp(0)).await?;
    let mut known = own.clone();
    for folder in copies.all_folders() {
        match RestoreRecord::read(copies, &folder) {
            Ok(record) => known.merge(record.unwrap_or_default()),
            Err(error) => {
                tracing::warn!(%error, "a record for restoring is damaged, and is written anew")
            }
        }
    }
    let mut transaction = conn.begin().await?;
    if known.without_times() != own.without_times() {
        let next_game = known.skip_numbers(&mut transaction, now).await?;
        tracing::warn!(
            next_game,
            "this database is older than the last one that ran here, so numbers are skipped"
        );
    }
    deletions::add_missed(&mut transaction, &own.deletions, &known.deletions).await?;
    transaction.commit().await
}

/// What the last attempt to save the record wrote, and when.
pub(super) struct Saved {
    record: RestoreRecord,
    at: Timestamp,
    failed: bool,
}

impl Store {
    pub(super) async fn keep_restore_record(&self) -> Infallible {
        loop {
            self.save_restore_record().await;
            sleep(SAVE_EVERY).await;
        }
    }

    /// Saves the record if it has changed. A failure is logged once, and the database still has it all.
    pub async fn save_restore_record(&self) {
        let (mut saved, now) = (self.saved_record.lock().await, SystemTime::now().into());
        let read = async { RestoreRecord::of(self.read().await?.conn(), now).await };
        // A database that cannot be read is reported by the health checks.
        let Ok(record) = read.await else { return };
        let is_current = |saved: &Saved| {
            saved.record.without_times() == record.without_times()
                && saved.record.deletions == record.deletions
                && now.since(saved.at) < REFRESH_EVERY
                && !saved.failed
        };
        if saved.as_ref().is_some_and(is_current) {
            return;
        }
        let copy = record.clone();
        let written = self.with_copies(move |it| copy.write_all(it)).await;
        if let Err(error) = &written
            && !saved.as_ref().is_some_and(|saved| saved.failed)
        {
            tracing::warn!(%error, "cannot save the record of deletions that a restore needs");
        }
        *saved = Some(Saved {
            record,
            at: now,
            failed: written.is_err(),
        });
    }
}
