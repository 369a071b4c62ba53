//! Keeping the standings, from which leaderboards are read, in step with the ledger.

use std::collections::BTreeMap;

use sqlx::Row;
use sqlx::sqlite::SqliteRow;

use super::entries::entry;
use super::survival::survival_score;
use crate::basics::{Scope, Timestamp, UserId};
use crate::records::{ComputerWin, Entry, Period, SideRatings, Standing};
use crate::store::db::columns::{RowExt, Text};
use crate::store::{Reader, Result, Statement, Writer, args};

const ALL_TIME: u32 = 0;

pub(super) fn month_key(period: Period, at: Timestamp) -> u32 {
    period.month(at).map_or(ALL_TIME, |month| month.0)
}

pub fn month_keys(at: Timestamp) -> [u32; 2] {
    [Period::All, Period::Month].map(|period| month_key(period, at))
}

impl Reader {
    /// The player's standing over all time.
    pub async fn standing(&mut self, user: UserId, scope: Scope) -> Result<Standing> {
        self.standing_in(user, scope, ALL_TIME).await
    }

    pub(in crate::store) async fn standing_in(
        &mut self,
        user: UserId,
        scope: Scope,
        month: u32,
    ) -> Result<Standing> {
        let row = sqlx::query_with(
            "SELECT * FROM standings WHERE player = ? AND scope = ? AND month = ?",
            args![user, scope, month],
        )
        .fetch_optional(self.conn())
        .await?;
        row.as_ref().map_or(Ok(Standing::default()), standing)
    }
}

impl Writer {
    pub(super) async fn add_to_standings(&mut self, entry: &Entry) -> Result<()> {
        let (user, scope, month) = (entry.player, entry.scope, entry.at.month());
        let mut all_time = self.standing(user, scope).await?;
        let mut in_month = self.standing_in(user, scope, month).await?;
        Standing::add_to_both(entry, &mut all_time, &mut in_month);
        self.save_standing(user, scope, ALL_TIME, &all_time).await?;
        self.save_standing(user, scope, month, &in_month).await
    }

    /// Sums the player's ranked entries again, since a best win or survival score cannot be subtracted.
    pub(super) async fn recount_standings(&mut self, user: UserId, scope: Scope) -> Result<()> {
        let months: Vec<(u32, u32)> =
            sqlx::query_as("SELECT month, puzzles FROM standings WHERE player = ? AND scope = ?")
                .bind(user)
                .bind(scope)
                .fetch_all(self.conn())
                .await?;
        let mut standings: BTreeMap<u32, Standing> = BTreeMap::new();
        for (month, puzzles) in months {
            standings.entry(month).or_default().puzzles = puzzles;
        }
        let reset_after = self.reset_after(scope).await?;
        let rows = sqlx::query_with(
            "SELECT * FROM entries WHERE player = ? AND scope = ? AND id > ? AND ranked ORDER BY id",
            args![user, scope, reset_after],
        )
        .fetch_all(self.conn())
        .await?;
        let mut all_time = standings.remove(&ALL_TIME);
        for row in &rows {
            let entry = entry(row)?;
            let month = standings.entry(entry.at.month()).or_default();
            Standing::add_to_both(&entry, all_time.get_or_insert_default(), month);
        }
        standings.extend(all_time.map(|standing| (ALL_TIME, standing)));
        for (month, standing) in standings {
            self.save_standing(user, scope, month, &standing).await?;
        }
        Ok(())
    }

    pub(in crate::store) async fn save_standing(
        &mut self,
        user: UserId,
        scope: Scope,
        month: u32,
        standing: &Standing,
    ) -> Result<()> {
        let SideRatings { fox, geese } = standing.ratings;
        let overall = standing.ratings.overall();
        sqlx::query_with(
            "REPLACE INTO standings
                 (player, scope, month, wins, losses, draws, rating, settled,
                  fox_rating, fox_deviation, fox_volatility, geese_rating, geese_deviation, geese_volatility,
                  feat_level, feat_side, difficulty, feat_wins, holdout_finish, holdout_moves, puzzles)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            args! {
                user, scope, month, standing.tally.wins, standing.tally.losses,
                standing.tally.draws, overall.value, !overall.is_provisional(), fox.value,
                fox.deviation, fox.volatility, geese.value, geese.deviation, geese.volatility,
                standing.best_win.map(|(best_win, _)| Text(best_win.level)),
                standing.best_win.map(|(best_win, _)| Text(best_win.side)),
                standing.best_win.map_or(0, |(best_win, _)| best_win.difficulty()),
                standing.best_win.map_or(0, |(_, times)| times),
                standing.survival_score.map(|best| best.finish as u8),
                standing.survival_score.map(|best| best.moves), standing.puzzles,
            },
        )
        .run(self)
        .await
    }
}

pub fn standing(row: &SqliteRow) -> Result<Standing> {
    let times: u32 = row.try_get("feat_wins")?;
    let best_win = row
        .optional_parsed("feat_level")?
        .zip(row.optional_parsed("feat_side")?);
    Ok(Standing {
        tally: row.tally()?,
        ratings: SideRatings {
            fox: row.rating(["fox_rating", "fox_deviation", "fox_volatility"])?,
            geese: row.rating(["geese_rating", "geese_deviation", "geese_volatility"])?,
        },
        best_win: best_win.map(|(level, side)| (ComputerWin { level, side }, times)),
        survival_score: survival_score(row)?,
        puzzles: row.try_get("puzzles")?,
    })
}
