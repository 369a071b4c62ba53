//! When each of a server's jobs is next due.

use crate::basics::{ChannelId, Scope, Timestamp};
use crate::schedule::{Due, Job, ServerJob};
use crate::store::db::columns::Text;
use crate::store::schedule::BATCH;
use crate::store::{Reader, Result, Statement, Writer, args};

impl Reader {
    pub(in crate::store) async fn due_for_servers(
        &mut self,
        job: ServerJob,
        now: Timestamp,
    ) -> Result<Vec<Due>> {
        let rows: Vec<(Scope, Timestamp)> = sqlx::query_as_with(
            "SELECT server, due_at FROM server_work WHERE kind = ? AND due_at <= ? ORDER BY due_at LIMIT ?",
            args![Text(job), now, BATCH],
        )
        .fetch_all(self.conn())
        .await?;
        let due = |(server, at): (Scope, Timestamp)| Due {
            job: Job::Server(server, job),
            // Not every server job has a channel, so the server's id stands in for one.
            channel: ChannelId(server.0),
            at,
        };
        Ok(rows.into_iter().map(due).collect())
    }

    /// Returns when the job is due, and how many times in a row it has failed.
    pub async fn planned(
        &mut self,
        server: Scope,
        job: ServerJob,
    ) -> Result<Option<(Timestamp, u32)>> {
        sqlx::query_as("SELECT due_at, failures FROM server_work WHERE server = ? AND kind = ?")
            .bind(server)
            .bind(Text(job))
            .fetch_optional(self.conn())
            .await
    }
}

impl Writer {
    /// Schedules the job for `at`, or with `None` cancels it.
    pub async fn plan(
        &mut self,
        server: Scope,
        job: ServerJob,
        at: Option<Timestamp>,
        failures: u32,
    ) -> Result<()> {
        let sql = match at {
            Some(_) => "REPLACE INTO server_work VALUES (?, ?, ?, ?)",
            None => "DELETE FROM server_work WHERE server = ? AND kind = ?",
        };
        let query = sqlx::query(sql).bind(server).bind(Text(job));
        query.bind(at).bind(failures).run(self).await
    }
}
