//! Players' names and settings.

use sqlx::Row;
use sqlx::sqlite::SqliteRow;

use crate::basics::{Scope, UserId};
use crate::settings::{Profile, Settings};
use crate::store::db::columns::{RowExt, Text};
use crate::store::{Reader, Result, Statement, Writer, args};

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
        let query = sqlx::query(sql).bind(user);
        let row = query.fetch_optional(self.conn()).await?;
        row.as_ref().map_or(Ok(Settings::default()), settings)
    }

    pub async fn profile(&mut self, user: UserId, scope: Scope) -> Result<Option<Profile>> {
        let row = sqlx::query_with(
            "SELECT *, rules AS own_rules, language AS own_language,
                    (SELECT coalesce(sum(wins + losses + draws), 0) FROM scores WHERE player = ?1) AS rounds_played
             FROM players JOIN members ON player = id WHERE id = ?1 AND scope = ?2",
            args![user, scope],
        )
        .fetch_optional(self.conn())
        .await?;
        row.as_ref().map_or(Ok(None), profile)
    }

    pub async fn was_tutorial_offered(&mut self, user: UserId) -> Result<bool> {
        sqlx::query_scalar("SELECT count(*) FROM players WHERE id = ? AND tutorial_offered")
            .bind(user)
            .fetch_one(self.conn())
            .await
    }
}

impl Writer {
    pub(in crate::store) async fn add_player(&mut self, user: UserId) -> Result<()> {
        sqlx::query("INSERT OR IGNORE INTO players (id) VALUES (?)")
            .bind(user)
            .run(self)
            .await
    }

    pub async fn upsert_member(&mut self, user: UserId, scope: Scope, name: &str) -> Result<()> {
        self.add_player(user).await?;
        let upsert = sqlx::query_with(
            "INSERT INTO members (player, scope, name) VALUES (?1, ?2, ?3)
             ON CONFLICT DO UPDATE SET name = ?3 WHERE name != ?3",
            args![user, scope, name],
        );
        if upsert.changes_a_row(self).await? {
            self.reattach_bar(user, scope).await?;
        }
        Ok(())
    }

    /// Changes a stored name, and does nothing for an unknown member.
    pub async fn rename(&mut self, user: UserId, scope: Scope, name: &str) -> Result<()> {
        sqlx::query_with(
            "UPDATE members SET name = ?3 WHERE player = ?1 AND scope = ?2 AND name != ?3",
            args![user, scope, name],
        )
        .run(self)
        .await
    }

    /// Returns `false` if the tutorial was already offered.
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
        sqlx::query_with(
            "INSERT INTO players (id, colour, rules, text_board, notify, challenges, one_tap, language, danger)
             VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9)
             ON CONFLICT DO UPDATE SET colour = ?2, rules = ?3, text_board = ?4, notify = ?5, challenges = ?6,
                 one_tap = ?7, language = ?8, danger = ?9",
            args! {
                user, settings.colour.map(Text), settings.rules.map(Text), settings.text_board,
                Text(settings.notify), settings.challenges, settings.one_tap, settings.language,
                settings.danger,
            },
        )
        .run(self).await
    }
}

/// Returns `None` for an empty seat.
pub fn profile(row: &SqliteRow) -> Result<Option<Profile>> {
    let name: Option<String> = row.try_get("name")?;
    let Some(name) = name else { return Ok(None) };
    Ok(Some(Profile {
        name,
        settings: settings(row)?,
        rounds_played: row.try_get("rounds_played")?,
        knows_of_tutorial: row.try_get("tutorial_offered")?,
    }))
}

/// `rules` and `language` are selected under other names, since a game has them too.
fn settings(row: &SqliteRow) -> Result<Settings> {
    Ok(Settings {
        colour: row.optional_parsed("colour")?,
        rules: row.optional_parsed("own_rules")?,
        one_tap: row.try_get("one_tap")?,
        danger: row.try_get("danger")?,
        text_board: row.try_get("text_board")?,
        notify: row.parsed("notify")?,
        challenges: row.try_get("challenges")?,
        language: row.try_get("own_language")?,
    })
}
