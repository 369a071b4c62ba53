//! Keeping the standings, from which leaderboards are read, in step with the ledger.

use std::collections::BTreeMap;

use sqlx::Row;
use sqlx::sqlite::SqliteRow;

use super::columns::{RowExt, Text};
use super::entries::{entry, rating};
use super::{Reader, Result, Statement, Writer};
use crate::basics::{Scope, Timestamp, UserId};
use crate::records::{Entry, Feat, Period, Standing};

/// The `month` column's value for `period` at time `at`.
pub(super) fn month_key(period: Period, at: Timestamp) -> u32 {
    match period {
        Period::All => 0,
        Period::Month => at.month(),
    }
}

pub(super) fn month_keys(at: Timestamp) -> [u32; 2] {
    [Period::All, Period::Month].map(|period| month_key(period, at))
}

impl Reader {
    /// The player's standing over all time.
    pub async fn standing(&mut self, user: UserId, scope: Scope) -> Result<Standing> {
        self.standing_in(user, scope, 0).await
    }

    pub(super) async fn standing_in(
        &mut self,
        user: UserId,
        scope: Scope,
        month: u32,
    ) -> Result<Standing> {
        let row =
            sqlx::query("SELECT * FROM standings WHERE player = ? AND scope = ? AND month = ?")
                .bind(user)
                .bind(scope)
                .bind(month)
                .fetch_optional(self.conn())
                .await?;
        row.as_ref().map_or(Ok(Standing::default()), standing)
    }
}

impl Writer {
    pub(super) async fn add_to_standings(&mut self, entry: &Entry) -> Result<()> {
        for month in month_keys(entry.at) {
            let mut standing = self.standing_in(entry.player, entry.scope, month).await?;
            standing.add(entry);
            self.save_standing(entry.player, entry.scope, month, &standing)
                .await?;
        }
        Ok(())
    }

    /// Sums the player's ranked entries anew, since a hardest feat cannot be subtracted.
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
        let rows = sqlx::query("SELECT * FROM entries WHERE player = ? AND scope = ? AND id > ? AND ranked ORDER BY id")
            .bind(user)
            .bind(scope)
            .bind(reset_after)
            .fetch_all(self.conn())
            .await?;
        for row in &rows {
            let entry = entry(row)?;
            for month in month_keys(entry.at) {
                standings.entry(month).or_default().add(&entry);
            }
        }
        for (month, standing) in standings {
            self.save_standing(user, scope, month, &standing).await?;
        }
        Ok(())
    }

    pub(super) async fn save_standing(
        &mut self,
        user: UserId,
        scope: Scope,
        month: u32,
        standing: &Standing,
    ) -> Result<()> {
        sqlx::query(
            "INSERT INTO standings
                 (player, scope, month, wins, losses, draws, rating, deviation, volatility,
                  feat_level, feat_side, feat_wins, puzzles)
             VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13)
             ON CONFLICT DO UPDATE SET wins = ?4, losses = ?5, draws = ?6,
                 rating = ?7, deviation = ?8, volatility = ?9,
                 feat_level = ?10, feat_side = ?11, feat_wins = ?12, puzzles = ?13",
        )
        .bind(user)
        .bind(scope)
        .bind(month)
        .bind(standing.tally.wins)
        .bind(standing.tally.losses)
        .bind(standing.tally.draws)
        .bind(standing.rating.value)
        .bind(standing.rating.deviation)
        .bind(standing.rating.volatility)
        .bind(standing.feat.map(|(feat, _)| Text(feat.level)))
        .bind(standing.feat.map(|(feat, _)| Text(feat.side)))
        .bind(standing.feat.map_or(0, |(_, times)| times))
        .bind(standing.puzzles)
        .run(self)
        .await
    }
}

pub(super) fn standing(row: &SqliteRow) -> Result<Standing> {
    let times: u32 = row.try_get("feat_wins")?;
    let feat = row
        .optional_parsed("feat_level")?
        .zip(row.optional_parsed("feat_side")?);
    Ok(Standing {
        tally: row.tally()?,
        rating: rating(row)?,
        feat: feat.map(|(level, side)| (Feat { level, side }, times)),
        puzzles: row.try_get("puzzles")?,
    })
}
