//! What a tournament is owed in Discord: its card, and its pairings' boards.

use super::{Reader, Result, Statement, Writer};
use crate::basics::{ChannelId, GameId, MessageId, Timestamp, TournamentId};
use crate::game::{Due, Work};
use crate::tournament::Tournament;

/// How far a tournament's card is behind it.
#[derive(Clone, Copy, Debug, sqlx::FromRow)]
pub struct CardState {
    pub revision: u32,
    pub shown: u32,
    /// Attempts in a row that failed for a reason that may pass.
    pub failures: u32,
}

impl Reader {
    /// Leaves out the channels in the JSON list `skip`.
    pub(super) async fn due_for_tournaments(
        &mut self,
        now: Timestamp,
        skip: String,
    ) -> Result<Vec<Due>> {
        let rows: Vec<(TournamentId, ChannelId, Timestamp)> = sqlx::query_as(
            "SELECT id, channel, due_at FROM tournaments
             WHERE due_at <= ? AND channel NOT IN (SELECT value FROM json_each(?)) ORDER BY due_at LIMIT 100",
        )
        .bind(now)
        .bind(skip)
        .fetch_all(self.conn())
        .await?;
        let due = |(id, channel, at)| Due {
            work: Work::Tournament(id),
            channel,
            at,
        };
        Ok(rows.into_iter().map(due).collect())
    }

    pub async fn card_state(&mut self, id: TournamentId) -> Result<CardState> {
        sqlx::query_as("SELECT revision, shown, failures FROM tournaments WHERE id = ?")
            .bind(id)
            .fetch_one(self.conn())
            .await
    }

    /// Where the games in play are.
    pub async fn pairing_boards(
        &mut self,
        id: TournamentId,
    ) -> Result<Vec<(GameId, ChannelId, Option<MessageId>)>> {
        sqlx::query_as(
            "SELECT game, channel, message FROM pairings CROSS JOIN boards USING (game)
             WHERE tournament = ? AND outcome IS NULL",
        )
        .bind(id)
        .fetch_all(self.conn())
        .await
    }
}

impl Writer {
    /// If the tournament has changed since `state` was read, it stays due.
    pub async fn save_card_state(
        &mut self,
        id: TournamentId,
        state: CardState,
        due_at: Option<Timestamp>,
    ) -> Result<()> {
        sqlx::query(
            "UPDATE tournaments SET shown = ?, failures = ?, due_at = iif(? < revision, due_at, ?) WHERE id = ?",
        )
        .bind(state.shown)
        .bind(state.failures)
        .bind(state.revision)
        .bind(due_at)
        .bind(id)
        .run(self)
        .await
    }

    /// Has each board that Discord refused tried in the card's channel. Says whether any is not up.
    pub async fn retry_pairing_boards(
        &mut self,
        tournament: &Tournament,
        now: Timestamp,
    ) -> Result<bool> {
        sqlx::query_scalar(
            "UPDATE boards SET message = iif(channel = ?1, message, NULL), channel = ?1, shown = 0, failures = 0, due_at = ?2
             WHERE game IN (SELECT game FROM pairings WHERE tournament = ?3 AND outcome IS NULL)
               AND unreached AND due_at IS NULL;
             SELECT count(*) > 0 FROM pairings CROSS JOIN boards USING (game)
             WHERE tournament = ?3 AND outcome IS NULL AND unreached",
        )
        .bind(tournament.channel)
        .bind(now)
        .bind(tournament.id)
        .fetch_one(self.conn())
        .await
    }
}
