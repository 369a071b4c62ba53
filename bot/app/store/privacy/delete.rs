//! Deleting everything that is stored about one person.

use crate::basics::{GameId, UserId};
use crate::store::{Reader, Result, Writer};

impl Reader {
    /// The person's games, in every server and DM, that are open or have an offer waiting.
    pub async fn unsettled_games(&mut self, user: UserId) -> Result<Vec<GameId>> {
        sqlx::query_scalar(
            "SELECT game FROM seats JOIN games ON id = game
             WHERE player = ? AND (open = 1 OR offer IS NOT NULL AND offer_declined = 0)",
        )
        .bind(user)
        .fetch_all(self.conn())
        .await
    }
}

impl Writer {
    /// Deletes the person. Rounds that they played with others stay, with their seat empty. A challenge also
    /// stays if its message does not yet show that it is closed.
    pub async fn delete_player(&mut self, user: UserId) -> Result<()> {
        for sql in [
            "DELETE FROM games WHERE id IN (
                 SELECT own.game FROM seats AS own
                 JOIN seats AS other ON other.game = own.game AND other.seat != own.seat
                 WHERE own.player = ? AND other.player IS NULL)
               AND NOT (phase = 'withdrawn' AND revision > (SELECT shown FROM boards WHERE game = id))",
            "UPDATE seats SET active_at = NULL, last_channel = NULL, notice = NULL, notice_due = NULL WHERE player = ?",
            "UPDATE games SET offer = NULL, offer_by = NULL
             WHERE offer IS NOT NULL AND id IN (SELECT game FROM seats WHERE player = ?)",
            "UPDATE tournaments SET revision = revision + 1, due_at = 0
             WHERE progress IN ('open', 'running') AND id IN (SELECT tournament FROM entrants WHERE player = ?)",
            "UPDATE log_lines SET reason = NULL WHERE member = ?",
            "DELETE FROM players WHERE id = ?",
        ] {
            sqlx::query(sql).bind(user).execute(self.conn()).await?;
        }
        Ok(())
    }
}
