//! Recording where each game's board is, and whether it is owed.

use super::columns::Text;
use super::{Db, Result};
use crate::game::{GameId, Notice, Posting, Seat, Timestamp};

impl Db {
    /// If the game has moved on past `attempted`, its board stays due. Otherwise `retry_at` decides.
    pub async fn save_posting(
        &mut self,
        game: GameId,
        posting: &Posting,
        attempted: u32,
        retry_at: Option<Timestamp>,
    ) -> Result<()> {
        sqlx::query(
            "UPDATE boards SET channel = ?, message = ?, round = ?, shown = ?, replaced = ?, pinged = ?,
                 failures = ?, pictures_refused = ?, lack_named = ?,
                 due_at = iif(? < (SELECT revision FROM games WHERE id = boards.game), due_at, ?)
             WHERE game = ?",
        )
        .bind(posting.channel)
        .bind(posting.message)
        .bind(posting.round as i64)
        .bind(posting.shown)
        .bind(posting.replaced)
        .bind(posting.pinged.map(Text))
        .bind(posting.failures)
        .bind(posting.pictures_refused)
        .bind(posting.lack_named)
        .bind(attempted)
        .bind(retry_at)
        .bind(game)
        .execute(self.conn())
        .await
        .map(drop)
    }

    /// Clears `notice`, or puts it off until `retry_at`; unless a newer one has taken its place.
    pub async fn settle_notice(
        &mut self,
        game: GameId,
        seat: Seat,
        notice: Notice,
        retry_at: Option<Timestamp>,
    ) -> Result<()> {
        sqlx::query(
            "UPDATE seats SET notice = iif(?1 IS NULL, NULL, notice), notice_due = ?1
             WHERE game = ?2 AND seat = ?3 AND notice = ?4 AND notice_due = ?5",
        )
        .bind(retry_at)
        .bind(game)
        .bind(Text(seat))
        .bind(Text(notice.kind))
        .bind(notice.due)
        .execute(self.conn())
        .await
        .map(drop)
    }
}
