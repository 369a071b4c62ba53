//! The games that were played on from a review.

use crate::basics::{GameId, Scope, UserId};
use crate::store::{Result, Statement, Writer};

impl Writer {
    pub async fn open_retry(&mut self, user: UserId, scope: Scope) -> Result<Option<GameId>> {
        sqlx::query_scalar(
            "SELECT game FROM seats JOIN games ON id = game
             WHERE player = ? AND seats.scope = ? AND open = 1 AND retry",
        )
        .bind(user)
        .bind(scope)
        .fetch_optional(self.conn())
        .await
    }

    pub async fn mark_as_retry(&mut self, game: GameId) -> Result<()> {
        let update = sqlx::query("UPDATE games SET retry = 1 WHERE id = ?");
        update.bind(game).run(self).await
    }
}
