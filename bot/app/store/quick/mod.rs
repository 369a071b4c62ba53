//! Quick games that wait for a player, and the alerts about them.

mod alerts;

use super::{Reader, Result, args};
use crate::basics::{ChannelId, GameId, Scope, UserId};

impl Reader {
    /// The server's quick games that anybody may join, with their hosts and channels, the oldest first.
    pub async fn quick_challenges(
        &mut self,
        server: Scope,
    ) -> Result<Vec<(GameId, UserId, ChannelId)>> {
        sqlx::query_as(
            "SELECT id, host.player, channel FROM games INDEXED BY games_open
             CROSS JOIN boards ON boards.game = id
             CROSS JOIN seats AS host ON host.game = id AND host.seat = 'first'
             CROSS JOIN seats AS guest ON guest.game = id AND guest.seat = 'second'
             WHERE games.scope = ? AND phase IN ('challenge', 'playing') AND phase = 'challenge' AND quick
               AND guest.player IS NULL
             ORDER BY turn_began_at",
        )
        .bind(server)
        .fetch_all(self.conn())
        .await
    }

    /// The player's open quick game that has an opponent.
    pub async fn paired_quick_game(
        &mut self,
        user: UserId,
        server: Scope,
    ) -> Result<Option<GameId>> {
        sqlx::query_scalar_with(
            "SELECT id FROM seats AS own CROSS JOIN games ON id = own.game
             CROSS JOIN seats AS other ON other.game = id AND other.seat != own.seat
             WHERE own.player = ? AND own.scope = ? AND own.open = 1 AND quick AND other.player IS NOT NULL",
            args![user, server],
        )
        .fetch_optional(self.conn())
        .await
    }
}
