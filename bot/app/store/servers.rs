//! A server's own settings, and the resetting of its leaderboard.

use foxgeese_engine::Variant;

use super::columns::Text;
use super::{Reader, Result, Statement, Writer};
use crate::basics::Scope;

impl Reader {
    pub async fn server_rule_set(&mut self, scope: Scope) -> Result<Option<Variant>> {
        let stored: Option<Text<Variant>> =
            sqlx::query_scalar("SELECT rules FROM servers WHERE id = ? AND rules IS NOT NULL")
                .bind(scope)
                .fetch_optional(self.conn())
                .await?;
        Ok(stored.map(|Text(rule_set)| rule_set))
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
    pub async fn save_server_rule_set(
        &mut self,
        scope: Scope,
        rule_set: Option<Variant>,
    ) -> Result<()> {
        sqlx::query(
            "INSERT INTO servers (id, rules) VALUES (?1, ?2) ON CONFLICT DO UPDATE SET rules = ?2",
        )
        .bind(scope)
        .bind(rule_set.map(Text))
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
            "DELETE FROM standings WHERE scope = ?1; DELETE FROM puzzle_credits WHERE scope = ?1",
        )
        .bind(scope)
        .run(self)
        .await
    }
}
