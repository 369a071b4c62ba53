//! Each player's latest analysis boards.

use foxgeese_engine::{Move, Position};
use sqlx::Row;

use crate::basics::{AnalysisId, Timestamp, UserId};
use crate::coach::{ANALYSES_KEPT, Analysis};
use crate::game::Playable;
use crate::store::db::columns::{RowExt, Text, corrupt};
use crate::store::game::rows::replay;
use crate::store::{Reader, Result, Statement, Writer, args};

impl Reader {
    /// Returns `None` for another player's board, as for one that has been deleted.
    pub async fn analysis(&mut self, user: UserId, id: AnalysisId) -> Result<Option<Analysis>> {
        let query = sqlx::query("SELECT * FROM analyses WHERE id = ? AND player = ?");
        let Some(row) = query
            .bind(id)
            .bind(user)
            .fetch_optional(self.conn())
            .await?
        else {
            return Ok(None);
        };
        let (rule_set, line): (_, Vec<Move>) = (row.parsed("rules")?, row.parsed("line")?);
        let start = Position::parse(rule_set, row.try_get("start")?).map_err(corrupt)?;
        let played = line.iter().copied().take(row.index("plies")?).collect();
        Ok(Some(Analysis {
            rule_set,
            record: row.parsed("record")?,
            line,
            shown: Playable {
                history: replay(start, played)?,
                chain: row.optional_parsed("chain")?,
            },
            version: row.try_get("version")?,
        }))
    }
}

impl Writer {
    /// Stores a new board, and deletes the player's least recently used ones beyond the limit.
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
        sqlx::query_scalar_with(
            "INSERT INTO analyses (player, rules, start, record, line, plies, version, used_at)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?) RETURNING id",
            args! {
                user, Text(analysis.rule_set), analysis.shown.history.start().to_string(),
                Text(analysis.record.clone()), Text(analysis.line.clone()),
                analysis.shown.plies() as i64, analysis.version, now,
            },
        )
        .fetch_one(self.conn())
        .await
    }

    pub async fn save_analysis(
        &mut self,
        id: AnalysisId,
        analysis: &Analysis,
        now: Timestamp,
    ) -> Result<()> {
        sqlx::query_with(
            "UPDATE analyses SET line = ?, plies = ?, chain = ?, version = ?, used_at = ? WHERE id = ?",
            args! {
                Text(analysis.line.clone()), analysis.shown.plies() as i64,
                analysis.shown.chain.map(Text), analysis.version, now, id,
            },
        )
        .run(self)
        .await
    }
}
