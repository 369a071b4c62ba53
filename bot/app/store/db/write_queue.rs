//! The one connection that writes, with group commit.
//!
//! An fsync takes longer than an action, so actions that queue up share one commit. The first opens the
//! transaction and then joins the back of the queue to commit it; those ahead of it each add a savepoint. An
//! action is still atomic, and is not reported done before it is on disk. A write that no player waits for is
//! delayed a little, to share another's fsync.

use std::io;
use std::sync::Arc;
use std::time::Duration;

use sqlx::SqliteConnection;
use tokio::runtime::Handle;
use tokio::sync::{Mutex, OwnedMappedMutexGuard, OwnedMutexGuard, oneshot};
use tokio::time::{Instant, sleep_until, timeout};

use super::file_watch::FileWatch;
use crate::store::{Error, Result};

pub(super) const QUEUE_TIMEOUT: Duration = Duration::from_secs(10);

#[derive(Clone)]
pub(super) struct WriteQueue {
    /// This is `None` once closed. The lock is fair, so writers queue in order instead of polling SQLite's.
    batch: Arc<Mutex<Option<Batch>>>,
    files: Arc<FileWatch>,
}

struct Batch {
    conn: SqliteConnection,
    files: Arc<FileWatch>,
    /// The finished actions in the open transaction.
    waiting: Vec<oneshot::Sender<Result<()>>>,
    /// When the open transaction is to be committed.
    due: Option<Instant>,
}

type Held = OwnedMappedMutexGuard<Option<Batch>, Batch>;

/// One action's use of the connection. Dropping it undoes that action alone.
pub struct Write {
    queue: WriteQueue,
    /// This is `None` only once the write has ended.
    held: Option<Held>,
}

/// The connection, with no transaction open.
pub(super) struct Exclusive(Held);

impl Exclusive {
    pub fn conn(&mut self) -> &mut SqliteConnection {
        &mut self.0.conn
    }
}

/// A finished action, which is committed whether or not anybody waits for that.
pub(super) struct Receipt(oneshot::Receiver<Result<()>>);

impl Receipt {
    pub async fn on_disk(self) -> Result<()> {
        self.0.await.unwrap_or(Err(Error::PoolClosed))
    }
}

impl WriteQueue {
    pub fn new(conn: SqliteConnection, files: Arc<FileWatch>) -> Self {
        let batch = Arc::new(Mutex::new(Some(Batch {
            conn,
            files: Arc::clone(&files),
            waiting: Vec::new(),
            due: None,
        })));
        Self { batch, files }
    }

    pub async fn begin(&self) -> Result<Write> {
        self.files.cached_check()?;
        let held = timeout(QUEUE_TIMEOUT, self.hold())
            .await
            .map_err(|_| Error::PoolTimedOut)??;
        let opening = if held.waiting.is_empty() {
            "BEGIN IMMEDIATE"
        } else {
            "SAVEPOINT action"
        };
        let mut write = Write {
            queue: self.clone(),
            held: Some(held),
        };
        write.batch().run(opening).await?;
        Ok(write)
    }

    /// Commits what is pending and locks the connection, for statements that cannot run in a transaction.
    pub async fn exclusive(&self) -> Result<Exclusive> {
        let mut held = self.hold().await?;
        held.commit().await;
        Ok(Exclusive(held))
    }

    /// Commits what is pending and takes the connection, so that every later write fails.
    pub async fn take_connection(&self) -> Option<SqliteConnection> {
        let mut batch = self.batch.lock().await.take()?;
        batch.commit().await;
        Some(batch.conn)
    }

    async fn commit_at(self, due: Instant) {
        // A timer would round up to the next millisecond.
        if due > Instant::now() {
            sleep_until(due).await;
        }
        if let Ok(mut held) = self.hold().await
            && held.due == Some(due)
        {
            held.commit().await;
        }
    }

    async fn hold(&self) -> Result<Held> {
        let guard = Arc::clone(&self.batch).lock_owned().await;
        OwnedMutexGuard::try_map(guard, Option::as_mut).map_err(|_| Error::PoolClosed)
    }
}

impl Write {
    pub fn conn(&mut self) -> &mut SqliteConnection {
        &mut self.batch().conn
    }

    /// Schedules the action's commit after `max_delay`, or with any other that is committed sooner.
    pub async fn finish(mut self, max_delay: Duration) -> Result<Receipt> {
        let (queue, batch) = (self.queue.clone(), self.batch());
        if !batch.waiting.is_empty() {
            batch.run("RELEASE action").await?;
        }
        let (report, outcome) = oneshot::channel();
        batch.waiting.push(report);
        let due = Instant::now() + max_delay;
        if batch.due.is_none_or(|planned| due < planned) {
            batch.due = Some(due);
            // The commit has its own task, since other actions need it even if this caller is dropped.
            tokio::spawn(queue.commit_at(due));
        }
        self.held = None;
        Ok(Receipt(outcome))
    }

    fn batch(&mut self) -> &mut Batch {
        self.held.as_mut().expect("the write has not ended")
    }
}

impl Drop for Write {
    fn drop(&mut self) {
        if let (Some(mut held), Ok(runtime)) = (self.held.take(), Handle::try_current()) {
            runtime.spawn(async move { held.undo_action().await });
        }
    }
}

impl Batch {
    async fn run(&mut self, sql: &'static str) -> Result<()> {
        sqlx::query(sql).execute(&mut self.conn).await.map(drop)
    }

    async fn commit(&mut self) {
        if self.waiting.is_empty() {
            return;
        }
        match self.commit_checked().await {
            Ok(()) => self.report(|| Ok(())),
            Err(cause) => self.fail(&cause).await,
        }
    }

    /// The first check keeps a refused action out of the rescue copy; the second finds a loss during fsync.
    async fn commit_checked(&mut self) -> Result<()> {
        self.files.check()?;
        self.run("COMMIT").await?;
        self.files.check()
    }

    async fn undo_action(&mut self) {
        if self.waiting.is_empty() {
            self.roll_back().await;
        } else if let Err(cause) = self.run("ROLLBACK TO action; RELEASE action").await {
            // After some errors, such as a full disk, SQLite has undone the whole transaction.
            self.fail(&cause).await;
        }
    }

    async fn fail(&mut self, cause: &Error) {
        self.roll_back().await;
        let files = Arc::clone(&self.files);
        self.report(|| {
            files.cached_check()?;
            Err(io::Error::other(cause.to_string()).into())
        });
    }

    fn report(&mut self, outcome: impl Fn() -> Result<()>) {
        self.due = None;
        for report in self.waiting.drain(..) {
            _ = report.send(outcome());
        }
    }

    /// The error is ignored, since a rollback fails only if no transaction is open.
    async fn roll_back(&mut self) {
        _ = self.run("ROLLBACK").await;
    }
}

#[cfg(test)]
mod tests {
    use std::future::poll_fn;
    use std::task::Poll;

    use sqlx::ConnectOptions;
    use sqlx::sqlite::SqliteJournalMode;
    use tempfile::TempDir;

    use super::*;
    use crate::store::db::file::options;

    async fn queue() -> (WriteQueue, TempDir) {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("games.db");
        let options = options(&path)
            .create_if_missing(true)
            .journal_mode(SqliteJournalMode::Wal);
        let mut conn = options.connect().await.unwrap();
        let schema =
            "CREATE TABLE t (n PRIMARY KEY, parent REFERENCES t DEFERRABLE INITIALLY DEFERRED)";
        sqlx::query(schema).execute(&mut conn).await.unwrap();
        let files = Arc::new(FileWatch::watch(&path).unwrap());
        (WriteQueue::new(conn, files), folder)
    }

    async fn finished(
        queue: &WriteQueue,
        sql: &'static str,
        max_delay: Duration,
    ) -> Result<Receipt> {
        let mut write = queue.begin().await?;
        sqlx::query(sql).execute(write.conn()).await?;
        write.finish(max_delay).await
    }

    /// Runs the actions in one batch. Gives which were reported committed, and the rows stored.
    async fn batch_of(actions: &[&'static str]) -> (Vec<bool>, Vec<i64>) {
        let (queue, _folder) = queue().await;
        let gate = queue.hold().await.unwrap();
        let mut tasks = Vec::new();
        for &sql in actions {
            let queue = queue.clone();
            let mut action =
                Box::pin(
                    async move { finished(&queue, sql, Duration::ZERO).await?.on_disk().await },
                );
            // One poll puts it in the queue.
            assert!(
                poll_fn(|context| Poll::Ready(action.as_mut().poll(context).is_pending())).await
            );
            tasks.push(tokio::spawn(action));
        }
        drop(gate);
        let mut committed = Vec::new();
        for task in tasks {
            committed.push(task.await.unwrap().is_ok());
        }
        let mut after = queue.begin().await.unwrap();
        (
            committed,
            sqlx::query_scalar("SELECT n FROM t ORDER BY n")
                .fetch_all(after.conn())
                .await
                .unwrap(),
        )
    }

    const ONE: &str = "INSERT INTO t (n) VALUES (1)";
    const THREE: &str = "INSERT INTO t (n) VALUES (3)";

    #[tokio::test]
    async fn a_patient_write_goes_with_the_next_commit_or_else_alone() {
        let (queue, _folder) = queue().await;
        let mut patient = finished(&queue, ONE, Duration::from_hours(1))
            .await
            .unwrap();
        drop(queue.begin().await.unwrap());
        assert!(patient.0.try_recv().is_err());
        let urgent = finished(&queue, THREE, Duration::ZERO).await.unwrap();
        urgent.on_disk().await.unwrap();
        patient.0.try_recv().unwrap().unwrap();

        let exclusive = finished(&queue, "DELETE FROM t", Duration::from_millis(5)).await;
        exclusive.unwrap().on_disk().await.unwrap();
    }

    #[cfg(unix)]
    #[tokio::test]
    async fn a_write_under_way_when_a_file_goes_is_not_reported_committed() {
        for name in ["games.db", "games.db-wal", "games.db-shm"] {
            let (queue, folder) = queue().await;
            let mut write = queue.begin().await.unwrap();
            sqlx::query(ONE).execute(write.conn()).await.unwrap();
            std::fs::remove_file(folder.path().join(name)).unwrap();
            let receipt = write.finish(Duration::ZERO).await.unwrap();
            let cause = receipt.on_disk().await.unwrap_err().to_string();
            assert!(cause.starts_with(&format!("{name} was deleted")), "{cause}");
            assert!(queue.begin().await.is_err());
        }
    }

    #[tokio::test]
    async fn an_action_that_fails_is_undone_alone() {
        let fails_halfway = "INSERT INTO t (n) VALUES (2); INSERT INTO t (n) VALUES (2)";
        assert_eq!(
            batch_of(&[ONE, fails_halfway, THREE]).await,
            (vec![true, false, true], vec![1, 3])
        );
        assert_eq!(
            batch_of(&[fails_halfway, ONE]).await,
            (vec![false, true], vec![1])
        );
    }

    #[tokio::test]
    async fn a_lost_transaction_is_reported_to_all_who_were_in_it() {
        let ends_it = "INSERT OR ROLLBACK INTO t (n) VALUES (1)";
        assert_eq!(
            batch_of(&[ONE, ends_it, THREE]).await,
            (vec![false, false, true], vec![3])
        );
        let fails_at_commit = "INSERT INTO t VALUES (2, 99)";
        assert_eq!(
            batch_of(&[ONE, fails_at_commit, THREE]).await,
            (vec![false; 3], vec![])
        );
    }
}
