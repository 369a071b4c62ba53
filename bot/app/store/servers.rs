//! A server's own settings, and the resetting of its leaderboard.

use foxgeese_engine::RuleSet;

use super::columns::Text;
use super::{Reader, Result, Statement, Writer};
use crate::basics::{ChannelId, RoleId, Scope};
use crate::game::{Organisers, ServerSettings};
use crate::language::Language;

#[derive(sqlx::FromRow)]
struct SettingsRow {
    rules: Option<Text<RuleSet>>,
    channel: Option<ChannelId>,
    threads: bool,
    puzzle_hour: Option<u8>,
    champion_role: Option<RoleId>,
    organisers: Text<Organisers>,
    language: Option<Language>,
}

impl From<SettingsRow> for ServerSettings {
    fn from(row: SettingsRow) -> Self {
        Self {
            rule_set: row.rules.map(|Text(rule_set)| rule_set),
            channel: row.channel,
            threads: row.threads,
            puzzle_hour: row.puzzle_hour,
            champion_role: row.champion_role,
            organisers: row.organisers.0,
            language: row.language,
        }
    }
}

impl Reader {
    pub async fn server_settings(&mut self, scope: Scope) -> Result<ServerSettings> {
        let row: Option<SettingsRow> = sqlx::query_as("SELECT * FROM servers WHERE id = ?")
            .bind(scope)
            .fetch_optional(self.conn())
            .await?;
        Ok(row.map(Into::into).unwrap_or_default())
    }

    /// The id of the last entry before the latest reset.
    pub(super) async fn reset_after(&mut self, scope: Scope) -> Result<i64> {
        sqlx::query_scalar("SELECT coalesce(max(reset_after), 0) FROM servers WHERE id = ?")
            .bind(scope)
            .fetch_one(self.conn())
            .await
    }
}

impl Writer {
    pub async fn save_server_settings(&mut self, scope: Scope, new: ServerSettings) -> Result<()> {
        sqlx::query(
            "INSERT INTO servers (id, rules, channel, threads, puzzle_hour, champion_role, organisers, language)
             VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8)
             ON CONFLICT DO UPDATE
             SET rules = ?2, channel = ?3, threads = ?4, puzzle_hour = ?5, champion_role = ?6, organisers = ?7,
                 language = ?8",
        )
        .bind(scope)
        .bind(new.rule_set.map(Text))
        .bind(new.channel)
        .bind(new.threads)
        .bind(new.puzzle_hour)
        .bind(new.champion_role)
        .bind(Text(new.organisers))
        .bind(new.language)
        .run(self)
        .await
    }

    /// Empties the boards and ratings. Games and personal scoreboards stay.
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
