//! The two ways into the database: a reader, which cannot commit, and a writer, which can also read.

use std::ops::{Deref, DerefMut};
use std::time::Duration;

use sqlx::pool::PoolConnection;
use sqlx::query::Query;
use sqlx::sqlite::SqliteArguments;
use sqlx::{Sqlite, SqliteConnection, Transaction};

use super::write_queue::{Receipt, Write};
use crate::store::Result;

const BATCH_DELAY: Duration = Duration::from_millis(20);

pub struct Reader(Connection);

/// One transaction. Dropping it rolls it back.
pub struct Writer(Reader);

enum Connection {
    Snapshot(Transaction<'static, Sqlite>),
    Autocommit(PoolConnection<Sqlite>),
    Writing(Write),
}

impl Reader {
    pub(super) fn snapshot(snapshot: Transaction<'static, Sqlite>) -> Self {
        Self(Connection::Snapshot(snapshot))
    }

    pub(super) fn read_latest(conn: PoolConnection<Sqlite>) -> Self {
        Self(Connection::Autocommit(conn))
    }

    pub(in crate::store) fn conn(&mut self) -> &mut SqliteConnection {
        match &mut self.0 {
            Connection::Snapshot(snapshot) => snapshot,
            Connection::Autocommit(conn) => conn,
            Connection::Writing(write) => write.conn(),
        }
    }
}

impl Writer {
    pub(super) fn new(write: Write) -> Self {
        Self(Reader(Connection::Writing(write)))
    }

    pub async fn commit(self) -> Result<()> {
        self.finish(Duration::ZERO).await?.on_disk().await
    }

    /// Commits a write that no player waits for. It waits briefly to share another commit's fsync.
    pub async fn commit_batched(self) -> Result<()> {
        self.finish(BATCH_DELAY).await?.on_disk().await
    }

    /// As [`Self::commit_batched`], without waiting, for a write whose loss would do no harm.
    pub async fn commit_without_waiting(self) -> Result<()> {
        self.finish(BATCH_DELAY).await.map(drop)
    }

    /// Makes a write with no effect. SQLite would skip an update that changes nothing, but not this.
    pub async fn rewrite_header(&mut self) -> Result<()> {
        sqlx::query("PRAGMA application_id = 0").run(self).await
    }

    /// Makes a write with no effect that needs more disk space than any move does. `secure_delete` makes
    /// SQLite write the pages although they are freed.
    pub async fn write_padding(&mut self) -> Result<()> {
        sqlx::query("CREATE TABLE padding AS SELECT zeroblob(256 * 1024); DROP TABLE padding")
            .run(self)
            .await
    }

    async fn finish(self, max_delay: Duration) -> Result<Receipt> {
        let Self(Reader(Connection::Writing(write))) = self else {
            unreachable!("only `new` makes a writer");
        };
        write.finish(max_delay).await
    }
}

/// The parameters for `sqlx::query_with`, in order.
macro_rules! args {
    ($($value:expr),* $(,)?) => {{
        let mut all = sqlx::sqlite::SqliteArguments::default();
        $(sqlx::Arguments::add(&mut all, $value).map_err(sqlx::Error::Encode)?;)*
        all
    }};
}

pub(in crate::store) use args;

/// Runs a statement that returns no rows. Only a writer can do so.
pub trait Statement: Sized {
    async fn changes_a_row(self, db: &mut Writer) -> Result<bool>;

    async fn run(self, db: &mut Writer) -> Result<()> {
        self.changes_a_row(db).await.map(drop)
    }
}

impl Statement for Query<'_, Sqlite, SqliteArguments> {
    async fn changes_a_row(self, db: &mut Writer) -> Result<bool> {
        Ok(self.execute(db.conn()).await?.rows_affected() > 0)
    }
}

impl Deref for Writer {
    type Target = Reader;

    fn deref(&self) -> &Reader {
        &self.0
    }
}

impl DerefMut for Writer {
    fn deref_mut(&mut self) -> &mut Reader {
        &mut self.0
    }
}
