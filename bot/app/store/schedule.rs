//! Finding the work that has come due, and keeping deadlines fair across downtime.

use std::time::Duration;

use super::{Db, Result};
use crate::game::{GameId, Timestamp};

/// How many games one look returns. The rest are found by the next.
const BATCH: u32 = 200;

impl Db {
    /// Games with a warning or a deadline due.
    pub async fn alarms_due(&mut self, now: Timestamp) -> Result<Vec<GameId>> {
        self.due(
            "SELECT id FROM games
             WHERE deadline_at IS NOT NULL AND coalesce(warning_at, deadline_at) <= ? LIMIT ?",
            now,
        )
        .await
    }

    /// Games with a board or a notice to send.
    pub async fn showings_due(&mut self, now: Timestamp) -> Result<Vec<GameId>> {
        self.due(
            "SELECT game FROM boards WHERE due_at <= ?1
             UNION ALL SELECT game FROM seats WHERE notice_due <= ?1 LIMIT ?2",
            now,
        )
        .await
    }

    async fn due(&mut self, sql: &'static str, now: Timestamp) -> Result<Vec<GameId>> {
        sqlx::query_scalar(sql)
            .bind(now)
            .bind(BATCH)
            .fetch_all(self.conn())
            .await
    }

    pub async fn awaiting_computer(&mut self) -> Result<Vec<GameId>> {
        sqlx::query_scalar("SELECT id FROM games WHERE computer_owes LIMIT ?")
            .bind(BATCH)
            .fetch_all(self.conn())
            .await
    }

    /// How many games are open, and how many boards are owed.
    pub async fn workload(&mut self) -> Result<(i64, i64)> {
        sqlx::query_as(
            "SELECT (SELECT count(*) FROM games WHERE phase IN ('challenge', 'playing')),
                    (SELECT count(*) FROM boards WHERE due_at IS NOT NULL)",
        )
        .fetch_one(self.conn())
        .await
    }

    /// At a start nobody is about to show a board, so those that are owed need not wait.
    pub async fn hasten_boards(&mut self, now: Timestamp) -> Result<()> {
        sqlx::query("UPDATE boards SET due_at = ?1 WHERE due_at > ?1")
            .bind(now)
            .execute(self.conn())
            .await
            .map(drop)
    }

    pub async fn last_alive(&mut self) -> Result<Option<Timestamp>> {
        sqlx::query_scalar("SELECT alive_at FROM pulse")
            .fetch_optional(self.conn())
            .await
    }

    pub async fn mark_alive(&mut self, now: Timestamp) -> Result<()> {
        sqlx::query("REPLACE INTO pulse VALUES (1, ?)")
            .bind(now)
            .execute(self.conn())
            .await
            .map(drop)
    }

    pub async fn postpone_deadlines(&mut self, by: Duration) -> Result<()> {
        sqlx::query(
            "UPDATE games SET deadline_at = deadline_at + ?1, warning_at = warning_at + ?1
             WHERE deadline_at IS NOT NULL",
        )
        .bind(Timestamp(0) + by)
        .execute(self.conn())
        .await
        .map(drop)
    }

    /// Has every board that shows a deadline drawn again.
    pub async fn redraw_deadlines(&mut self, now: Timestamp) -> Result<()> {
        sqlx::query("UPDATE games SET revision = revision + 1 WHERE deadline_at IS NOT NULL")
            .execute(self.conn())
            .await?;
        sqlx::query(
            "UPDATE boards SET due_at = ? WHERE game IN (SELECT id FROM games WHERE deadline_at IS NOT NULL)",
        )
        .bind(now)
        .execute(self.conn())
        .await
        .map(drop)
    }
}
