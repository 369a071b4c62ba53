//! Rounds that count for the survival board: their two columns, and a player's best.

use std::collections::BTreeMap;

use sqlx::Row;
use sqlx::sqlite::SqliteRow;

use crate::basics::{Key, Scope, Timestamp, UserId};
use crate::game::{Game, Seat};
use crate::records::{Finish, SurvivalScore};
use crate::store::db::columns::corrupt;
use crate::store::{Reader, Result, args};

pub(super) fn survival_score(row: &SqliteRow) -> Result<Option<SurvivalScore>> {
    let Some(moves) = row.try_get("holdout_moves")? else {
        return Ok(None);
    };
    let stored: u8 = row.try_get("holdout_finish")?;
    let finish = Finish::ALL.iter().find(|&&finish| finish as u8 == stored);
    let finish = *finish.ok_or_else(|| corrupt("a survival score's finish is unknown"))?;
    Ok(Some(SurvivalScore { finish, moves }))
}

impl Reader {
    /// Returns the best score (before `until`, if given). Like other stats, it outlives a leaderboard reset.
    pub async fn best_survival(
        &mut self,
        user: UserId,
        scope: Scope,
        until: Option<Timestamp>,
    ) -> Result<Option<SurvivalScore>> {
        let row = sqlx::query_with(
            "SELECT holdout_finish, holdout_moves FROM entries
             WHERE player = ?1 AND scope = ?2 AND holdout_moves IS NOT NULL AND (?3 IS NULL OR at < ?3)
             ORDER BY holdout_finish DESC, holdout_moves DESC LIMIT 1",
            args![user, scope, until],
        )
        .fetch_optional(self.conn())
        .await?;
        row.as_ref().map_or(Ok(None), survival_score)
    }

    pub(in crate::store) async fn earlier_bests(
        &mut self,
        game: &Game,
    ) -> Result<BTreeMap<usize, SurvivalScore>> {
        let mut bests = BTreeMap::new();
        for (index, round) in game.rounds.iter().enumerate() {
            if game.survival(index).is_some()
                && let Some((user, end)) = game.seats[Seat::First].user.zip(round.end)
                && let Some(best) = self.best_survival(user, game.scope, Some(end.at)).await?
            {
                bests.insert(index, best);
            }
        }
        Ok(bests)
    }
}
