//! Players' names and settings.

use super::columns::Text;
use super::game_rows::SettingsRow;
use super::{Reader, Result, Statement, Writer};
use crate::basics::{Scope, UserId};
use crate::game::Settings;

impl Reader {
    pub async fn name(&mut self, user: UserId, scope: Scope) -> Result<Option<String>> {
        sqlx::query_scalar("SELECT name FROM members WHERE player = ? AND scope = ?")
            .bind(user)
            .bind(scope)
            .fetch_optional(self.conn())
            .await
    }

    pub async fn settings(&mut self, user: UserId) -> Result<Settings> {
        let sql =
            "SELECT *, rules AS own_rules, language AS own_language FROM players WHERE id = ?";
        let row: Option<SettingsRow> = sqlx::query_as(sql)
            .bind(user)
            .fetch_optional(self.conn())
            .await?;
        Ok(row.map(Settings::from).unwrap_or_default())
    }

    pub async fn knows_of_tutorial(&mut self, user: UserId) -> Result<bool> {
        sqlx::query_scalar("SELECT count(*) FROM players WHERE id = ? AND tutorial_offered")
            .bind(user)
            .fetch_one(self.conn())
            .await
    }
}

impl Writer {
    pub(super) async fn add_player(&mut self, user: UserId) -> Result<()> {
        sqlx::query("INSERT OR IGNORE INTO players (id) VALUES (?)")
            .bind(user)
            .run(self)
            .await
    }

    /// Stores a player, or their new name.
    pub async fn enrol(&mut self, user: UserId, scope: Scope, name: &str) -> Result<()> {
        self.add_player(user).await?;
        sqlx::query(
            "INSERT INTO members (player, scope, name) VALUES (?1, ?2, ?3)
             ON CONFLICT DO UPDATE SET name = ?3 WHERE name != ?3",
        )
        .bind(user)
        .bind(scope)
        .bind(name)
        .run(self)
        .await
    }

    /// Changes a name that is stored, and adds none.
    pub async fn rename(&mut self, user: UserId, scope: Scope, name: &str) -> Result<()> {
        sqlx::query("UPDATE members SET name = ?3 WHERE player = ?1 AND scope = ?2 AND name != ?3")
            .bind(user)
            .bind(scope)
            .bind(name)
            .run(self)
            .await
    }

    /// Says whether this is the first time.
    pub async fn mark_tutorial_offered(&mut self, user: UserId) -> Result<bool> {
        sqlx::query(
            "INSERT INTO players (id, tutorial_offered) VALUES (?, 1)
             ON CONFLICT DO UPDATE SET tutorial_offered = 1 WHERE NOT tutorial_offered",
        )
        .bind(user)
        .changes_a_row(self)
        .await
    }

    pub async fn save_settings(&mut self, user: UserId, settings: Settings) -> Result<()> {
        sqlx::query(
            "INSERT INTO players (id, colour, rules, text_board, notify, challenges, one_tap, language)
             VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8)
             ON CONFLICT DO UPDATE SET colour = ?2, rules = ?3, text_board = ?4, notify = ?5, challenges = ?6,
                 one_tap = ?7, language = ?8",
        )
        .bind(user)
        .bind(settings.colour.map(Text))
        .bind(settings.rule_set.map(Text))
        .bind(settings.text_board)
        .bind(Text(settings.notify))
        .bind(settings.challenges)
        .bind(settings.one_tap)
        .bind(settings.language)
        .run(self).await
    }
}
