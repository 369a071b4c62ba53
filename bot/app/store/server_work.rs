//! When each kind of a server's work is next looked at.

use super::columns::Text;
use super::schedule::BATCH;
use super::{Reader, Result, Statement, Writer};
use crate::basics::{ChannelId, Scope, Timestamp};
use crate::game::{Due, ServerWork, Work};

impl Reader {
    pub(super) async fn due_for_servers(
        &mut self,
        work: ServerWork,
        now: Timestamp,
    ) -> Result<Vec<Due>> {
        let rows: Vec<(Scope, Timestamp)> = sqlx::query_as(
            "SELECT server, due_at FROM server_work WHERE kind = ? AND due_at <= ? ORDER BY due_at LIMIT ?",
        )
        .bind(Text(work))
        .bind(now)
        .bind(BATCH)
        .fetch_all(self.conn())
        .await?;
        let due = |(server, at): (Scope, Timestamp)| Due {
            work: Work::Server(server, work),
            // Not all of it goes to a channel, so each server counts as one.
            channel: ChannelId(server.0),
            at,
        };
        Ok(rows.into_iter().map(due).collect())
    }

    /// When it is due, and how often in a row it has failed.
    pub async fn planned(
        &mut self,
        server: Scope,
        work: ServerWork,
    ) -> Result<Option<(Timestamp, u32)>> {
        sqlx::query_as("SELECT due_at, failures FROM server_work WHERE server = ? AND kind = ?")
            .bind(server)
            .bind(Text(work))
            .fetch_optional(self.conn())
            .await
    }
}

impl Writer {
    /// With no time, the work is dropped.
    pub async fn plan(
        &mut self,
        server: Scope,
        work: ServerWork,
        at: Option<Timestamp>,
        failures: u32,
    ) -> Result<()> {
        let sql = match at {
            Some(_) => "REPLACE INTO server_work VALUES (?, ?, ?, ?)",
            None => "DELETE FROM server_work WHERE server = ? AND kind = ?",
        };
        let query = sqlx::query(sql).bind(server).bind(Text(work));
        query.bind(at).bind(failures).run(self).await
    }
}
