//! Recording where each game's board is, and when it is due for a sync.

use sqlx::Row;
use sqlx::sqlite::SqliteRow;

use super::db::columns::{Millis, RowExt, Text};
use super::{Reader, Result, SYNC_DELAY, Statement, Writer, args};
use crate::basics::{ChannelId, GameId, MessageId, Timestamp, UserId};
use crate::game::{Game, Notice, Seat};
use crate::posting::{
    BoardDue, OldBoard, OldBoardKind, PendingPost, Posting, Routing, Shown, Summary,
};

impl Reader {
    /// Returns the thread's latest `most` games, oldest first.
    pub async fn games_in_thread(&mut self, summary: MessageId, most: u32) -> Result<Vec<GameId>> {
        sqlx::query_scalar(
            "SELECT game FROM (SELECT game FROM boards WHERE summary = ? ORDER BY game DESC LIMIT ?) ORDER BY game",
        )
        .bind(summary)
        .bind(most)
        .fetch_all(self.conn())
        .await
    }

    pub async fn newest_board(&mut self, game: GameId) -> Result<Option<MessageId>> {
        sqlx::query_scalar(
            "SELECT max(message) FROM (SELECT message FROM old_boards WHERE game = ?1
                 UNION ALL SELECT message FROM boards WHERE game = ?1
                 UNION ALL SELECT replaced FROM boards WHERE game = ?1
                 UNION ALL SELECT summary FROM boards WHERE game = ?1)",
        )
        .bind(game)
        .fetch_one(self.conn())
        .await
    }

    /// Replaced boards that are still there, and final boards whose result no longer stands.
    pub async fn outdated_boards(&mut self, game: GameId) -> Result<Vec<OldBoard>> {
        type Row = (ChannelId, MessageId, Option<u16>, Option<Text<Seat>>);
        let rows: Vec<Row> = sqlx::query_as(
            "SELECT channel, message, round, pinged FROM old_boards
             WHERE game = ?1 AND (round IS NULL OR round IN (SELECT number FROM rounds WHERE game = ?1 AND counting IN ('voided', 'taken_back')))
               AND message IS NOT (SELECT message FROM boards WHERE game = ?1)",
        )
        .bind(game)
        .fetch_all(self.conn())
        .await?;
        let board = |(channel, message, round, pinged): Row| {
            let replaced = OldBoardKind::Replaced {
                unseen_ping: pinged.map(|Text(seat)| seat),
            };
            let kind = round.map_or(replaced, |round| OldBoardKind::Final {
                round: round.into(),
            });
            OldBoard {
                channel,
                message,
                kind,
            }
        };
        Ok(rows.into_iter().map(board).collect())
    }
}

impl Writer {
    pub async fn set_last_channel(
        &mut self,
        game: GameId,
        player: UserId,
        channel: ChannelId,
    ) -> Result<()> {
        sqlx::query_with(
            "UPDATE seats SET last_channel = ? WHERE game = ? AND player = ?",
            args![channel, game, player],
        )
        .run(self)
        .await
    }

    /// Records where a new game's board belongs. Delivery posts it.
    pub async fn place_board(
        &mut self,
        game: GameId,
        channel: ChannelId,
        routing: Routing,
    ) -> Result<()> {
        self.save_posting(
            game,
            &Posting::unsent(channel, routing),
            BoardDue::Unchanged,
        )
        .await
    }

    /// Saves everything but the pending post, since a response may have begun one meanwhile.
    pub async fn save_posting(
        &mut self,
        game: GameId,
        posting: &Posting,
        due: BoardDue,
    ) -> Result<()> {
        let (attempted, retry_at) = match due {
            BoardDue::AfterSync(version, retry_at) => (Some(version), retry_at),
            BoardDue::Unchanged | BoardDue::Never => (None, None),
        };
        // Versions begin at 1, so the columns hold 0 for none.
        let shown = match posting.shown {
            Shown::Version(version) => version,
            Shown::Unknown => 0,
        };
        let (routing, summary) = (posting.routing, posting.routing.summary);
        sqlx::query_with(
            "UPDATE boards SET channel = ?, message = ?, round = ?, shown = ?, replaced = ?, pinged = ?,
                 failures = ?, pictures_refused = ?, lack_named = ?, shown_version = ?, unreached = ?,
                 stay = ?, fallback = ?, thread_step = ?, summary = ?, summary_channel = ?, summary_says = ?,
                 left_at_failure = ?, posted_at = ?,
                 due_at = iif(? OR ? < (SELECT revision FROM games WHERE id = boards.game), due_at, ?)
             WHERE game = ?",
            args! {
                posting.channel, posting.message, posting.round as i64, shown, posting.replaced,
                posting.pinged.map(Text), posting.failures, posting.pictures_refused,
                posting.permissions_reported, posting.shown_turn.unwrap_or(0), posting.unreached,
                Text(routing.relocation), routing.fallback, routing.thread_step.map(Text),
                summary.map(|summary| summary.message), summary.map(|summary| summary.channel),
                summary.and_then(|summary| summary.state).map(Text),
                posting.left_at_failure.map(Millis), posting.posted_at,
                matches!(due, BoardDue::Unchanged), attempted, retry_at, game,
            },
        )
        .run(self).await
    }

    /// Records a pending post and makes the board due, so that a sync looks for it if no outcome is recorded.
    pub async fn begin_board_post(&mut self, game: GameId, post: PendingPost) -> Result<()> {
        sqlx::query_with(
            "UPDATE boards SET pending_channel = ?, pending_since = ?, due_at = coalesce(due_at, ?) WHERE game = ?",
            args! {
                post.channel, post.begun_at, post.begun_at + SYNC_DELAY, game,
            },
        )
        .run(self)
        .await
    }

    /// Clears the pending post, unless a later one has been begun.
    pub async fn clear_pending_post(&mut self, game: GameId, post: PendingPost) -> Result<()> {
        sqlx::query("UPDATE boards SET pending_channel = NULL, pending_since = NULL WHERE game = ? AND pending_since = ?")
            .bind(game)
            .bind(post.begun_at)
            .run(self)
            .await
    }

    /// Records that the board shows this version. If the game has changed since, the board stays due.
    pub async fn mark_shown(&mut self, game: &Game) -> Result<()> {
        sqlx::query_with(
            "UPDATE boards SET shown = ?1, shown_version = ?2,
                 due_at = iif(?1 < (SELECT revision FROM games WHERE id = ?3), due_at, NULL)
             WHERE game = ?3 AND shown < ?1",
            args![game.display_version, game.move_version, game.id],
        )
        .run(self)
        .await
    }

    /// Does nothing if the game has been deleted meanwhile.
    pub async fn add_old_board(&mut self, game: GameId, board: OldBoard) -> Result<()> {
        let (round, pinged) = match board.kind {
            OldBoardKind::Final { round } => (Some(round as i64), None),
            OldBoardKind::Replaced { unseen_ping } => (None, unseen_ping.map(Text)),
        };
        sqlx::query_with(
            "REPLACE INTO old_boards SELECT id, ?, ?, ?, ? FROM games WHERE id = ?",
            args![board.message, board.channel, round, pinged, game],
        )
        .run(self)
        .await
    }

    pub async fn drop_old_board(&mut self, game: GameId, message: MessageId) -> Result<()> {
        sqlx::query("DELETE FROM old_boards WHERE game = ? AND message = ?")
            .bind(game)
            .bind(message)
            .run(self)
            .await
    }

    /// Clears `notice`, or postpones it until `retry_at`, unless a newer one has replaced it.
    pub async fn settle_notice(
        &mut self,
        game: GameId,
        seat: Seat,
        notice: Notice,
        retry_at: Option<Timestamp>,
    ) -> Result<()> {
        sqlx::query_with(
            "UPDATE seats SET notice = iif(?1 IS NULL, NULL, notice), notice_due = ?1
             WHERE game = ?2 AND seat = ?3 AND notice = ?4 AND notice_due = ?5",
            args![retry_at, game, Text(seat), Text(notice.kind), notice.due],
        )
        .run(self)
        .await
    }
}

pub fn posting(row: &SqliteRow) -> Result<Posting> {
    let pending = (row.optional("pending_channel")?).zip(row.optional("pending_since")?);
    let summary = (row.optional("summary_channel")?).zip(row.optional("summary")?);
    let state = row.optional_parsed("summary_says")?;
    let version = |column| Result::Ok(row.optional(column)?.filter(|&it: &u32| it > 0));
    Ok(Posting {
        channel: row.try_get("channel")?,
        routing: Routing {
            relocation: row.parsed("stay")?,
            fallback: row.try_get("fallback")?,
            thread_step: row.optional_parsed("thread_step")?,
            summary: summary.map(|(channel, message)| Summary {
                channel,
                message,
                state,
            }),
        },
        message: row.try_get("message")?,
        round: row.index("round")?,
        shown: version("shown")?.map_or(Shown::Unknown, Shown::Version),
        shown_turn: version("shown_version")?,
        posted_at: row.try_get("posted_at")?,
        pending_post: pending.map(|(channel, begun_at)| PendingPost { channel, begun_at }),
        unreached: row.try_get("unreached")?,
        left_at_failure: row.optional("left_at_failure")?.map(|Millis(left)| left),
        replaced: row.try_get("replaced")?,
        pinged: row.optional_parsed("pinged")?,
        failures: row.try_get("failures")?,
        pictures_refused: row.try_get("pictures_refused")?,
        permissions_reported: row.try_get("lack_named")?,
        is_superseded: row.optional::<GameId>("superseded_by")?.is_some(),
    })
}
