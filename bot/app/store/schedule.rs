//! Finding the jobs that are due, and keeping deadlines fair across downtime.

use std::ops::Range;

use super::db::columns::{Millis, Text};
use super::{Reader, Result, Statement, Writer, args};
use crate::basics::{ChannelId, GameId, Key, RulesChoice, Timestamp};
use crate::game::Pace;
use crate::schedule::{Due, GameJob, Job, JobKind};

/// The most jobs of one kind that a poll returns. The next poll finds the rest.
pub(super) const BATCH: u32 = 400;

/// A query for game, channel and time, which leaves out the channels in the JSON list `?2`.
macro_rules! due {
    ($at:literal, $from:literal, $order:literal) => {
        concat!(
            "SELECT game, channel, ",
            $at,
            " AS at FROM ",
            $from,
            " AND at <= ?1 AND channel NOT IN (SELECT value FROM json_each(?2)) ORDER BY ",
            $order,
            " LIMIT ?3"
        )
    };
}

impl Reader {
    /// Lists the oldest due jobs of one kind, except those in the channels to `skip`.
    pub async fn due(
        &mut self,
        kind: JobKind,
        now: Timestamp,
        skip: impl Iterator<Item = ChannelId>,
    ) -> Result<Vec<Due>> {
        let skip: serde_json::Value = skip.map(|channel| channel.0.get().cast_signed()).collect();
        match kind {
            JobKind::Game(job) => self.due_for_games(job, now, skip.to_string()).await,
            JobKind::Tournament => self.due_for_tournaments(now, skip.to_string()).await,
            JobKind::Server(job) => self.due_for_servers(job, now).await,
        }
    }

    async fn due_for_games(
        &mut self,
        job: GameJob,
        now: Timestamp,
        skip: String,
    ) -> Result<Vec<Due>> {
        let sql = match job {
            GameJob::Warning => due!(
                "coalesce(warning_at, deadline_at)",
                "games CROSS JOIN boards ON game = id WHERE deadline_at IS NOT NULL AND +deadline_at > ?1",
                "at"
            ),
            GameJob::Deadline => due!(
                "deadline_at",
                "games CROSS JOIN boards ON game = id WHERE deadline_at IS NOT NULL AND coalesce(warning_at, deadline_at) <= ?1",
                "coalesce(warning_at, deadline_at)"
            ),
            GameJob::Notice => due!(
                "notice_due",
                "seats CROSS JOIN boards USING (game) WHERE true",
                "notice != 'warning', at"
            ),
            GameJob::ComputerTurn => due!(
                "0",
                "games CROSS JOIN boards ON game = id WHERE computer_owes",
                "id"
            ),
            GameJob::Board => due!("due_at", "boards WHERE true", "at"),
            GameJob::Alerts => due!("alerts_due_at", "boards WHERE true", "at"),
        };
        let rows: Vec<(GameId, ChannelId, Timestamp)> =
            sqlx::query_as_with(sql, args![now, skip, BATCH])
                .fetch_all(self.conn())
                .await?;
        Ok(rows
            .into_iter()
            .map(|(game, channel, at)| Due {
                job: Job::Game(game, job),
                channel,
                at,
            })
            .collect())
    }

    /// Counts the open games, and the boards that await a sync.
    pub async fn workload(&mut self) -> Result<(i64, i64)> {
        sqlx::query_as(
            "SELECT (SELECT count(*) FROM games WHERE phase IN ('challenge', 'playing')),
                    (SELECT count(*) FROM boards WHERE due_at IS NOT NULL)",
        )
        .fetch_one(self.conn())
        .await
    }

    pub async fn rapid_games_in_play(&mut self) -> Result<Vec<GameId>> {
        sqlx::query_scalar(
            "SELECT id FROM games WHERE deadline_at IS NOT NULL AND pace = 'rapid' AND phase = 'playing'",
        )
        .fetch_all(self.conn())
        .await
    }

    pub async fn has_deadlines(&mut self) -> Result<bool> {
        sqlx::query_scalar("SELECT EXISTS (SELECT 1 FROM games WHERE deadline_at IS NOT NULL)")
            .fetch_one(self.conn())
            .await
    }

    pub async fn last_alive(&mut self) -> Result<Option<Timestamp>> {
        sqlx::query_scalar("SELECT alive_at FROM pulse")
            .fetch_optional(self.conn())
            .await
    }
}

impl Writer {
    /// Makes every pending sync due now, since after an outage no response is about to show a board.
    pub async fn make_boards_due(&mut self, now: Timestamp) -> Result<()> {
        sqlx::query("UPDATE boards SET due_at = ?1 WHERE due_at > ?1")
            .bind(now)
            .run(self)
            .await
    }

    pub async fn mark_alive(&mut self, now: Timestamp) -> Result<()> {
        sqlx::query("REPLACE INTO pulse VALUES (1, ?)")
            .bind(now)
            .run(self)
            .await
    }

    /// Moves each deadline by the part of `lost` in which it ran. Rapid rounds have clocks of their own,
    /// and no other deadline depends on the rules.
    pub async fn postpone_deadlines(&mut self, lost: &Range<Timestamp>) -> Result<()> {
        for &pace in Pace::ALL {
            sqlx::query_with(
                "UPDATE games SET deadline_at = deadline_at + gain, warning_at = warning_at + gain
                 FROM (SELECT id AS postponed, max(0, ?2 - max(?1, CASE WHEN phase = 'playing' THEN deadline_at - ?4
                           WHEN tournament IS NULL THEN turn_began_at ELSE deadline_at - ?5 END)) AS gain
                       FROM games
                       WHERE deadline_at IS NOT NULL AND pace = ?3 AND NOT (pace = 'rapid' AND phase = 'playing'))
                 WHERE id = postponed",
                args! {
                    lost.start, lost.end, Text(pace), Millis(pace.time_to_move(RulesChoice::CLASSIC)),
                    Millis(pace.time_to_get_ready()),
                },
            )
            .run(self)
            .await?;
        }
        sqlx::query(
            "UPDATE tournaments SET failing_since = failing_since + ? WHERE due_at IS NOT NULL AND failing_since IS NOT NULL",
        )
        .bind(Millis(lost.end.since(lost.start)))
        .run(self)
        .await
    }

    /// Schedules a redraw of every board that shows a deadline.
    pub async fn redraw_deadlines(&mut self, now: Timestamp) -> Result<()> {
        sqlx::query("UPDATE games SET revision = revision + 1 WHERE deadline_at IS NOT NULL")
            .execute(self.conn())
            .await?;
        sqlx::query(
            "UPDATE boards SET due_at = ? WHERE game IN (SELECT id FROM games WHERE deadline_at IS NOT NULL)",
        )
        .bind(now)
        .run(self).await
    }
}
