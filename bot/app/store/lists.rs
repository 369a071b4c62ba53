//! Pages of a player's finished rounds, and of a server's open games.

use sqlx::Row;
use sqlx::sqlite::SqliteRow;

use super::columns::RowExt;
use super::find_games::{summaries, summary};
use super::{Reader, Result};
use crate::basics::{GameId, Scope, UserId};
use crate::game::{GameDetails, LINES_A_PAGE, Paged, Paging, PastResult, RoundSummary};

/// The entries of the player `?1` in the scope `?2` that the viewer `?3` may see.
macro_rules! visible_entries {
    () => {
        " FROM entries WHERE player = ?1 AND scope = ?2
            AND (?1 = ?3 OR NOT EXISTS (SELECT 1 FROM games WHERE games.id = entries.game AND private)) "
    };
}

const COUNT_RESULTS: &str = concat!("SELECT count(*)", visible_entries!());

/// The page is found first, so that only its own rows are joined.
const RESULTS: &str = summaries!(
    with ", entries.round, entries.side AS own_side, score, at, moves != '' AS has_moves,
         (SELECT count(*) FROM rounds AS earlier
          WHERE earlier.game = games.id AND earlier.number <= entries.round AND earlier.counting != 'taken_back') AS shown_number",
    "JOIN entries ON entries.game = games.id
     JOIN rounds ON rounds.game = games.id AND rounds.number = entries.round
     WHERE entries.id IN (SELECT id",
    visible_entries!(),
    "ORDER BY id DESC LIMIT ?4 OFFSET ?5)
     ORDER BY entries.id DESC"
);

/// A challenge to one person is nobody else's business. Left to itself, SQLite may go through all
/// of the server's games.
macro_rules! watchable {
    ($columns:literal, $tail:literal) => {
        concat!(
            "SELECT ",
            $columns,
            " FROM games INDEXED BY games_open WHERE scope = ? AND phase IN ('challenge', 'playing') AND NOT private
               AND (phase = 'playing' OR (SELECT player FROM seats WHERE game = id AND seat = 'second') IS NULL) ",
            $tail
        )
    };
}

impl Reader {
    /// The rounds whose results stand, the last to end first. Private ones are their player's alone.
    pub async fn results_of(
        &mut self,
        player: UserId,
        scope: Scope,
        viewer: UserId,
        page: u32,
    ) -> Result<Paged<PastResult>> {
        let count = sqlx::query_scalar(COUNT_RESULTS)
            .bind(player)
            .bind(scope)
            .bind(viewer);
        let paging = Paging::new(page, count.fetch_one(self.conn()).await?);
        let rows = sqlx::query(RESULTS)
            .bind(player)
            .bind(scope)
            .bind(viewer)
            .bind(LINES_A_PAGE)
            .bind(paging.lines_before())
            .fetch_all(self.conn())
            .await?;
        let lines = rows.iter().map(past_result).collect::<Result<_>>()?;
        Ok(Paged { lines, paging })
    }

    /// Open challenges, then games between people, then the rest; of each, the newest first.
    pub async fn games_to_watch(&mut self, scope: Scope, page: u32) -> Result<Paged<GameDetails>> {
        let count = sqlx::query_scalar(watchable!("count(*)", "")).bind(scope);
        let paging = Paging::new(page, count.fetch_one(self.conn()).await?);
        let ids: Vec<GameId> = sqlx::query_scalar(watchable!(
            "id",
            "ORDER BY phase = 'playing', opposition != 'people', id DESC LIMIT ? OFFSET ?"
        ))
        .bind(scope)
        .bind(LINES_A_PAGE)
        .bind(paging.lines_before())
        .fetch_all(self.conn())
        .await?;
        let mut lines = Vec::new();
        for id in ids {
            lines.extend(self.details_without_records(id).await?);
        }
        Ok(Paged { lines, paging })
    }
}

fn past_result(row: &SqliteRow) -> Result<PastResult> {
    Ok(PastResult {
        round: RoundSummary {
            game: summary(row)?,
            index: row.index("round")?,
        },
        number: row.index("shown_number")?,
        side: row.parsed("own_side")?,
        score: row.parsed("score")?,
        at: row.try_get("at")?,
        has_moves: row.try_get("has_moves")?,
    })
}

#[cfg(test)]
mod tests {
    use sqlx::{AssertSqlSafe, Connection, SqliteConnection};

    use super::*;
    use crate::store::migrate::MIGRATOR;

    #[tokio::test]
    async fn a_history_reads_only_the_players_own_rows() {
        let mut conn = SqliteConnection::connect(":memory:").await.unwrap();
        MIGRATOR.run(&mut conn).await.unwrap();
        for sql in [COUNT_RESULTS, RESULTS] {
            let plan = sqlx::query(AssertSqlSafe(format!("EXPLAIN QUERY PLAN {sql}")));
            let steps = plan.fetch_all(&mut conn).await.unwrap();
            let steps = Vec::from_iter(steps.iter().map(|step| step.get::<&str, _>("detail")));
            let plan = steps.join("\n");
            assert!(
                plan.contains("INDEX entries_by_player (player=? AND scope=?)"),
                "{plan}"
            );
            assert!(!plan.contains("SCAN") && !plan.contains("TEMP"), "{plan}");
        }
    }
}
