//! The record that keeps a home channel from getting a post twice.

use crate::basics::{ChannelId, Day, MessageId, Scope, Timestamp};
use crate::club::{HomePost, Occasion};
use crate::language::Language;
use crate::store::{Reader, Result, Statement, Writer, args};

/// The columns `kind` and `number`.
fn key(occasion: Occasion) -> (&'static str, i64) {
    match occasion {
        Occasion::Puzzle(day) => ("puzzle", day.0),
        Occasion::Podium(month) => ("podium", month.0.into()),
    }
}

impl Reader {
    /// Returns the post for that occasion or a later one, since the clock may have been set back.
    pub async fn home_post(
        &mut self,
        server: Scope,
        occasion: Occasion,
    ) -> Result<Option<HomePost>> {
        let (kind, number) = key(occasion);
        let row = sqlx::query_as_with(
            "SELECT channel, begun_at, language, message FROM home_posts
             WHERE server = ? AND kind = ? AND number >= ? ORDER BY number",
            args![server, kind, number],
        )
        .fetch_optional(self.conn())
        .await?;
        Ok(row.map(|(channel, begun_at, language, message)| HomePost {
            channel,
            begun_at,
            language,
            message,
        }))
    }

    /// The latest daily post of `since` or later whose count is out of date.
    pub async fn stale_daily_post(
        &mut self,
        server: Scope,
        since: Day,
    ) -> Result<Option<(Day, ChannelId, MessageId)>> {
        let row = sqlx::query_as(
            "SELECT number, channel, message FROM home_posts
             WHERE server = ? AND kind = 'puzzle' AND number >= ? AND message IS NOT NULL
               AND solvers != (SELECT count(*) FROM puzzle_credits WHERE scope = server AND day = number)
             ORDER BY number DESC",
        )
        .bind(server)
        .bind(since.0)
        .fetch_optional(self.conn())
        .await?;
        Ok(row.map(|(day, channel, message)| (Day(day), channel, message)))
    }

    pub async fn solver_count(&mut self, server: Scope, day: Day) -> Result<u32> {
        sqlx::query_scalar("SELECT count(*) FROM puzzle_credits WHERE scope = ? AND day = ?")
            .bind(server)
            .bind(day.0)
            .fetch_one(self.conn())
            .await
    }
}

impl Writer {
    pub async fn begin_post(
        &mut self,
        server: Scope,
        occasion: Occasion,
        (channel, language, solvers): (ChannelId, Language, u32),
        now: Timestamp,
    ) -> Result<()> {
        let (kind, number) = key(occasion);
        sqlx::query_with(
            "DELETE FROM home_posts WHERE server = ?1 AND kind = ?2 AND number < ?3 - 1;
             REPLACE INTO home_posts VALUES (?1, ?2, ?3, ?4, ?5, NULL, ?6, ?7)",
            args![server, kind, number, channel, now, solvers, language],
        )
        .run(self)
        .await
    }

    /// Records the outcome of a pending post. `None` means that it is known not to have been made.
    pub async fn record_post_outcome(
        &mut self,
        server: Scope,
        occasion: Occasion,
        message: Option<MessageId>,
    ) -> Result<()> {
        let (kind, number) = key(occasion);
        let sql = match message {
            Some(_) => {
                "UPDATE home_posts SET message = ?4 WHERE server = ?1 AND kind = ?2 AND number = ?3"
            }
            None => "DELETE FROM home_posts WHERE server = ?1 AND kind = ?2 AND number = ?3",
        };
        let query = sqlx::query_with(sql, args![server, kind, number]);
        query.bind(message).run(self).await
    }

    pub async fn save_solvers_shown(
        &mut self,
        server: Scope,
        day: Day,
        solvers: u32,
    ) -> Result<()> {
        sqlx::query_with(
            "UPDATE home_posts SET solvers = ? WHERE server = ? AND kind = 'puzzle' AND number = ?",
            args![solvers, server, day.0],
        )
        .run(self)
        .await
    }
}
