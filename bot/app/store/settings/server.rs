//! A server's own settings, and the resetting of its leaderboard.

use sqlx::Row;

use crate::basics::Scope;
use crate::settings::ServerSettings;
use crate::store::db::columns::{RowExt, Text};
use crate::store::{Reader, Result, Statement, Writer, args};

impl Reader {
    pub async fn server_settings(&mut self, scope: Scope) -> Result<ServerSettings> {
        let query = sqlx::query("SELECT * FROM servers WHERE id = ?").bind(scope);
        let Some(row) = query.fetch_optional(self.conn()).await? else {
            return Ok(ServerSettings::default());
        };
        Ok(ServerSettings {
            rules: row.optional_parsed("rules")?,
            channel: row.try_get("channel")?,
            threads: row.try_get("threads")?,
            puzzle_hour: row.try_get("puzzle_hour")?,
            champion_role: row.try_get("champion_role")?,
            organisers: row.parsed("organisers")?,
            language: row.try_get("language")?,
            timezone: row.try_get("timezone")?,
            announce_role: row.try_get("announce_role")?,
        })
    }

    /// The id of the last entry before the latest reset.
    pub(in crate::store) async fn reset_after(&mut self, scope: Scope) -> Result<i64> {
        sqlx::query_scalar("SELECT coalesce(max(reset_after), 0) FROM servers WHERE id = ?")
            .bind(scope)
            .fetch_one(self.conn())
            .await
    }
}

impl Writer {
    pub async fn save_server_settings(&mut self, scope: Scope, new: ServerSettings) -> Result<()> {
        sqlx::query_with(
            "INSERT INTO servers (id, rules, channel, threads, puzzle_hour, champion_role, organisers, language,
                                  timezone, announce_role)
             VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10)
             ON CONFLICT DO UPDATE
             SET rules = ?2, channel = ?3, threads = ?4, puzzle_hour = ?5, champion_role = ?6, organisers = ?7,
                 language = ?8, timezone = ?9, announce_role = ?10",
            args! {
                scope, new.rules.map(Text), new.channel, new.threads, new.puzzle_hour,
                new.champion_role, Text(new.organisers), new.language, new.timezone, new.announce_role,
            },
        )
        .run(self)
        .await
    }

    /// Empties the leaderboards and ratings. Games and personal scoreboards stay.
    pub async fn reset_leaderboard(&mut self, scope: Scope) -> Result<()> {
        sqlx::query(
            "INSERT INTO servers (id, reset_after) SELECT ?, coalesce(max(id), 0) FROM entries WHERE true
             ON CONFLICT DO UPDATE SET reset_after = excluded.reset_after",
        )
        .bind(scope)
        .execute(self.conn())
        .await?;
        sqlx::query(
            "DELETE FROM standings WHERE scope = ?1; UPDATE puzzle_credits SET ranked = 0 WHERE scope = ?1",
        )
        .bind(scope)
        .run(self)
        .await
    }
}
