//! The sprint starts that players have met.

use foxgeese_engine::{Position, RuleSet};

use crate::game::{Game, STARTS_REMEMBERED};
use crate::store::db::columns::corrupt;
use crate::store::{Reader, Result, args};

/// Older games are not searched, so that a long history does not slow the start of a round.
const GAMES_SEARCHED: u32 = 500;

impl Reader {
    /// The latest starts of each of the game's players, in any scope, before its latest round.
    pub async fn recent_sprint_starts(&mut self, game: &Game) -> Result<Vec<Vec<Position>>> {
        let mut starts = Vec::new();
        for user in game.seats.0.iter().filter_map(|seat| seat.user) {
            let texts: Vec<String> = sqlx::query_scalar_with(
                "SELECT start FROM (SELECT game AS id FROM seats WHERE player = ? ORDER BY game DESC LIMIT ?)
                 CROSS JOIN games USING (id) CROSS JOIN rounds ON game = id
                 WHERE rules = 'sprint' AND (game, number) != (?, ?)
                 GROUP BY start ORDER BY max(game) DESC LIMIT ?",
                args![user, GAMES_SEARCHED, game.id, game.round_index() as i64, STARTS_REMEMBERED],
            )
            .fetch_all(self.conn())
            .await?;
            let parse = |text: &String| Position::parse(RuleSet::Classic, text).map_err(corrupt);
            starts.push(texts.iter().map(parse).collect::<Result<_>>()?);
        }
        Ok(starts)
    }
}
