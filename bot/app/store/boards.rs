//! Where each game's board is, whether it is owed, and all that it shows.

use sqlx::Row;
use sqlx::sqlite::SqliteRow;

use super::columns::{RowExt, Text};
use super::{Db, Result};
use crate::game::{BySeat, GameId, Notice, Posting, Seat, Table, Timestamp};

impl Db {
    pub async fn table(&mut self, id: GameId) -> Result<Option<Table>> {
        let Some((game, posting)) = self.posted_game(id).await? else {
            return Ok(None);
        };
        let scored = game.rounds.iter().any(|round| round.end.is_some());
        let (profiles, mut records) = (self.profiles(id).await?, BySeat::default());
        for seat in Seat::BOTH {
            if let Some(user) = game.seats[seat].user.filter(|_| scored) {
                records[seat] = self
                    .scoreboard(user, game.scope)
                    .await?
                    .against(game.terms.mode.into());
            }
        }
        let rating_changes = if scored {
            self.rating_changes(id).await?
        } else {
            Vec::new()
        };
        Ok(Some(Table {
            game,
            posting,
            profiles,
            records,
            rating_changes,
        }))
    }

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

pub(super) fn posting(row: &SqliteRow) -> Result<Posting> {
    Ok(Posting {
        channel: row.try_get("channel")?,
        message: row.try_get("message")?,
        round: row.index("round")?,
        shown: row.try_get("shown")?,
        replaced: row.try_get("replaced")?,
        pinged: row.optional_word("pinged")?,
        failures: row.try_get("failures")?,
        pictures_refused: row.try_get("pictures_refused")?,
        lack_named: row.try_get("lack_named")?,
    })
}
