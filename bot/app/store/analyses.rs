//! Each player's latest analysis boards.

use foxgeese_engine::{Move, Position, RuleSet};
use sqlx::FromRow;

use super::columns::{Text, corrupt};
use super::game_rows::replay;
use super::{Reader, Result, Statement, Writer};
use crate::basics::{AnalysisId, Timestamp, UserId};
use crate::game::Playable;
use crate::training::{ANALYSES_KEPT, Analysis};

#[derive(FromRow)]
struct AnalysisRow {
    rules: Text<RuleSet>,
    start: String,
    record: Text<Vec<Move>>,
    line: Text<Vec<Move>>,
    plies: u16,
    chain: Option<Text<Move>>,
    version: u32,
}

impl AnalysisRow {
    fn replay(self) -> Result<Analysis> {
        let (rule_set, line) = (self.rules.0, self.line.0);
        let start = Position::parse(rule_set, &self.start).map_err(corrupt)?;
        let played = line.iter().copied().take(self.plies.into()).collect();
        Ok(Analysis {
            rule_set,
            record: self.record.0,
            line,
            shown: Playable {
                history: replay(start, played)?,
                chain: self.chain.map(|Text(chain)| chain),
            },
            version: self.version,
        })
    }
}

impl Reader {
    /// Another player's board is as unknown as one that has been dropped.
    pub async fn analysis(&mut self, user: UserId, id: AnalysisId) -> Result<Option<Analysis>> {
        sqlx::query_as("SELECT * FROM analyses WHERE id = ? AND player = ?")
            .bind(id)
            .bind(user)
            .fetch_optional(self.conn())
            .await?
            .map(AnalysisRow::replay)
            .transpose()
    }
}

impl Writer {
    /// Also drops the player's boards that are now too many.
    pub async fn add_analysis(
        &mut self,
        user: UserId,
        analysis: &Analysis,
        now: Timestamp,
    ) -> Result<AnalysisId> {
        self.add_player(user).await?;
        sqlx::query(
            "DELETE FROM analyses WHERE id IN (
                 SELECT id FROM analyses WHERE player = ? ORDER BY used_at DESC, id DESC LIMIT -1 OFFSET ?)",
        )
        .bind(user)
        .bind(ANALYSES_KEPT as i64 - 1)
        .run(self)
        .await?;
        sqlx::query_scalar(
            "INSERT INTO analyses (player, rules, start, record, line, plies, version, used_at)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?) RETURNING id",
        )
        .bind(user)
        .bind(Text(analysis.rule_set))
        .bind(analysis.shown.history.start().to_string())
        .bind(Text(analysis.record.clone()))
        .bind(Text(analysis.line.clone()))
        .bind(analysis.shown.plies() as i64)
        .bind(analysis.version)
        .bind(now)
        .fetch_one(self.conn())
        .await
    }

    pub async fn save_analysis(
        &mut self,
        id: AnalysisId,
        analysis: &Analysis,
        now: Timestamp,
    ) -> Result<()> {
        sqlx::query(
            "UPDATE analyses SET line = ?, plies = ?, chain = ?, version = ?, used_at = ? WHERE id = ?",
        )
        .bind(Text(analysis.line.clone()))
        .bind(analysis.shown.plies() as i64)
        .bind(analysis.shown.chain.map(Text))
        .bind(analysis.version)
        .bind(now)
        .bind(id)
        .run(self)
        .await
    }
}
