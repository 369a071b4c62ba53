//! Reading a page of a leaderboard.

use sqlx::sqlite::SqliteRow;
use sqlx::{AssertSqlSafe, Row};

use super::standings::{month_key, standing};
use super::{Db, Result};
use crate::game::{Board, Leaderboard, Period, Ranked, Scope, Timestamp, UserId};

/// The SQL that makes up one board. Each has an index to match, and holds no text from outside.
struct Ranking {
    /// Which standings are on it.
    listed: &'static str,
    order: &'static str,
    /// Whether a standing is ahead of `own`.
    ahead: &'static str,
}

fn ranking(board: Board) -> Ranking {
    match board {
        Board::Wins => Ranking {
            listed: "wins + losses + draws > 0",
            order: "wins DESC, losses",
            ahead: "wins >= own.wins AND (wins > own.wins OR losses < own.losses)",
        },
        Board::Rating => Ranking {
            listed: "wins + losses + draws > 0",
            order: "rating DESC, losses",
            ahead: "rating > own.rating",
        },
        Board::Computer => Ranking {
            listed: "feat > 0",
            order: "feat DESC, feat_wins DESC",
            ahead: "(feat, feat_wins) > (own.feat, own.feat_wins)",
        },
        Board::Puzzles => Ranking {
            listed: "puzzles > 0",
            order: "puzzles DESC",
            ahead: "puzzles > own.puzzles",
        },
    }
}

impl Db {
    pub async fn board_size(
        &mut self,
        scope: Scope,
        board: Board,
        period: Period,
        now: Timestamp,
    ) -> Result<u32> {
        let listed = ranking(board).listed;
        let sql =
            format!("SELECT count(*) FROM standings WHERE scope = ? AND month = ? AND {listed}");
        sqlx::query_scalar(AssertSqlSafe(sql))
            .bind(scope)
            .bind(month_key(period, now))
            .fetch_one(self.conn())
            .await
    }

    /// A page past the end gives the last.
    pub async fn leaderboard(
        &mut self,
        scope: Scope,
        viewer: UserId,
        (board, period, page): (Board, Period, u32),
        now: Timestamp,
    ) -> Result<Leaderboard> {
        let Ranking { listed, order, .. } = ranking(board);
        let month = month_key(period, now);
        let pages = self
            .board_size(scope, board, period, now)
            .await?
            .div_ceil(Leaderboard::PAGE_SIZE)
            .max(1);
        let page = page.min(pages - 1);
        let skipped = page * Leaderboard::PAGE_SIZE;
        let sql = format!(
            "SELECT * FROM standings JOIN members USING (player, scope)
             WHERE scope = ?1 AND month = ?2 AND player IN (
                 SELECT player FROM standings WHERE scope = ?1 AND month = ?2 AND {listed}
                 ORDER BY {order}, player LIMIT ?3 OFFSET ?4)
             ORDER BY {order}, player"
        );
        let found = sqlx::query(AssertSqlSafe(sql))
            .bind(scope)
            .bind(month)
            .bind(Leaderboard::PAGE_SIZE)
            .bind(skipped)
            .fetch_all(self.conn())
            .await?;

        let mut rows: Vec<Ranked> = Vec::new();
        for (position, row) in (skipped + 1..).zip(&found) {
            let mut ranked = ranked(row, position)?;
            match rows.last() {
                Some(above) if board.ties(&above.standing, &ranked.standing) => {
                    ranked.place = above.place
                }
                Some(_) => {}
                // A tie may have begun on the page before.
                None => {
                    ranked = self
                        .own_place(scope, ranked.player, board, month)
                        .await?
                        .unwrap_or(ranked)
                }
            }
            rows.push(ranked);
        }
        let own = self.own_place(scope, viewer, board, month).await?;
        Ok(Leaderboard {
            board,
            period,
            page,
            pages,
            rows,
            own,
        })
    }

    async fn own_place(
        &mut self,
        scope: Scope,
        user: UserId,
        board: Board,
        month: u32,
    ) -> Result<Option<Ranked>> {
        let Ranking { listed, ahead, .. } = ranking(board);
        let sql = format!(
            "SELECT *, 1 + (SELECT count(*) FROM standings
                            WHERE scope = ?1 AND month = ?2 AND {listed} AND {ahead}) AS place
             FROM (SELECT * FROM standings JOIN members USING (player, scope)
                   WHERE scope = ?1 AND month = ?2 AND player = ?3 AND {listed}) AS own"
        );
        let row = sqlx::query(AssertSqlSafe(sql))
            .bind(scope)
            .bind(month)
            .bind(user)
            .fetch_optional(self.conn())
            .await?;
        row.map(|row| ranked(&row, row.try_get("place")?))
            .transpose()
    }
}

fn ranked(row: &SqliteRow, place: u32) -> Result<Ranked> {
    Ok(Ranked {
        place,
        player: row.try_get("player")?,
        name: row.try_get("name")?,
        standing: standing(row)?,
    })
}
