//! Reading a page of a leaderboard.

use sqlx::sqlite::SqliteRow;
use sqlx::{AssertSqlSafe, Row};

use super::standings::{month_key, standing};
use crate::basics::{Scope, Timestamp, UserId};
use crate::records::{Leaderboard, Period, Ranked, Ranking};
use crate::store::moderation::bars::not_barred;
use crate::store::{Reader, Result, args};

/// The SQL fragments of one ranking. Each ranking has a matching index, and none holds user input.
struct RankingSql {
    /// The filter for the ranking's rows. It is never a range, which SQLite would search in place of `ahead`.
    listed: &'static str,
    order: &'static str,
    /// Whether a standing is ahead of `own`.
    ahead: &'static str,
    /// The opposite, in a form that the index serves too.
    not_ahead: &'static str,
}

impl RankingSql {
    /// The ranking's rows without barred members, for the scope `?1` and the month `?2`.
    fn rows(&self) -> String {
        format!(
            "standings WHERE scope = ?1 AND month = ?2 AND {} AND {}",
            self.listed,
            not_barred!()
        )
    }

    /// The players of the page with size `?3` and offset `?4`.
    fn page(&self) -> String {
        let (rows, order) = (self.rows(), self.order);
        format!("SELECT player FROM {rows} ORDER BY {order}, player LIMIT ?3 OFFSET ?4")
    }

    /// The row of the player `?3`, with how many are `ahead` and how many `others` there are.
    fn own_place(&self) -> String {
        let rows = self.rows();
        let Self {
            ahead, not_ahead, ..
        } = self;
        format!(
            "SELECT *, (SELECT count(*) FROM {rows} AND {ahead}) AS ahead,
                       (SELECT count(*) FROM {rows} AND {not_ahead}) AS others
             FROM (SELECT * FROM {rows} AND player = ?3) AS own JOIN members USING (player, scope)"
        )
    }
}

fn sql_of(ranking: Ranking) -> RankingSql {
    match ranking {
        Ranking::Wins => RankingSql {
            listed: "wins + losses + draws > 0",
            order: "wins DESC, losses",
            ahead: "wins >= own.wins AND (wins > own.wins OR losses < own.losses)",
            not_ahead: "wins <= own.wins AND (wins < own.wins OR losses >= own.losses)",
        },
        Ranking::Rating => RankingSql {
            listed: "wins + losses + draws > 0",
            order: "settled DESC, rating DESC, losses",
            ahead: "(settled, rating) > (own.settled, own.rating)",
            not_ahead: "(settled, rating) <= (own.settled, own.rating)",
        },
        Ranking::Computer => RankingSql {
            listed: "difficulty != 0",
            order: "difficulty DESC, feat_wins DESC",
            ahead: "(difficulty, feat_wins) > (own.difficulty, own.feat_wins)",
            not_ahead: "(difficulty, feat_wins) <= (own.difficulty, own.feat_wins)",
        },
        Ranking::Puzzles => RankingSql {
            listed: "puzzles != 0",
            order: "puzzles DESC",
            ahead: "puzzles > own.puzzles",
            not_ahead: "puzzles <= own.puzzles",
        },
        Ranking::Survival => RankingSql {
            listed: "holdout_moves IS NOT NULL",
            order: "holdout_finish DESC, holdout_moves DESC",
            ahead: "(holdout_finish, holdout_moves) > (own.holdout_finish, own.holdout_moves)",
            not_ahead: "(holdout_finish, holdout_moves) <= (own.holdout_finish, own.holdout_moves)",
        },
    }
}

impl Reader {
    pub async fn has_entries(
        &mut self,
        scope: Scope,
        ranking: Ranking,
        period: Period,
        now: Timestamp,
    ) -> Result<bool> {
        let sql = format!("SELECT EXISTS (SELECT 1 FROM {})", sql_of(ranking).rows());
        sqlx::query_scalar(AssertSqlSafe(sql))
            .bind(scope)
            .bind(month_key(period, now))
            .fetch_one(self.conn())
            .await
    }

    async fn ranking_size(&mut self, scope: Scope, ranking: Ranking, month: u32) -> Result<u32> {
        let sql = format!("SELECT count(*) FROM {}", sql_of(ranking).rows());
        sqlx::query_scalar(AssertSqlSafe(sql))
            .bind(scope)
            .bind(month)
            .fetch_one(self.conn())
            .await
    }

    /// Returns one page. A page number past the end returns the last page.
    pub async fn leaderboard(
        &mut self,
        scope: Scope,
        viewer: Option<UserId>,
        (ranking, period, page): (Ranking, Period, u32),
        now: Timestamp,
    ) -> Result<Leaderboard> {
        let month = month_key(period, now);
        let own_place = match viewer {
            Some(viewer) => self.own_place(scope, viewer, ranking, month).await?,
            None => None,
        };
        let (own, size) = match own_place {
            Some((own, size)) => (Some(own), size),
            None => (None, self.ranking_size(scope, ranking, month).await?),
        };
        let pages = size.div_ceil(Leaderboard::PAGE_SIZE).max(1);
        let page = page.min(pages - 1);
        let skipped = page * Leaderboard::PAGE_SIZE;
        let parts = sql_of(ranking);
        let (players, order) = (parts.page(), parts.order);
        let sql = format!(
            "SELECT * FROM standings JOIN members USING (player, scope)
             WHERE scope = ?1 AND month = ?2 AND player IN ({players}) ORDER BY {order}, player"
        );
        let found = sqlx::query_with(
            AssertSqlSafe(sql),
            args![scope, month, Leaderboard::PAGE_SIZE, skipped],
        )
        .fetch_all(self.conn())
        .await?;

        let mut rows: Vec<Ranked> = Vec::new();
        for (position, row) in (skipped + 1..).zip(&found) {
            let mut ranked = ranked(row, position)?;
            match rows.last() {
                Some(above) if ranking.ties(&above.standing, &ranked.standing) => {
                    ranked.place = above.place
                }
                // A tie may have begun on the page before.
                None if page > 0 => {
                    ranked = self
                        .own_place(scope, ranked.player, ranking, month)
                        .await?
                        .map_or(ranked, |(first, _)| first)
                }
                _ => {}
            }
            rows.push(ranked);
        }
        Ok(Leaderboard {
            ranking,
            period,
            page,
            pages,
            rows,
            own,
            podium: Vec::new(),
        })
    }

    /// The player's row and the ranking's size, which one pass over the index gives together.
    async fn own_place(
        &mut self,
        scope: Scope,
        user: UserId,
        ranking: Ranking,
        month: u32,
    ) -> Result<Option<(Ranked, u32)>> {
        let row = sqlx::query_with(
            AssertSqlSafe(sql_of(ranking).own_place()),
            args![scope, month, user],
        )
        .fetch_optional(self.conn())
        .await?;
        row.map(|row| {
            let (ahead, others): (u32, u32) = (row.try_get("ahead")?, row.try_get("others")?);
            Ok((ranked(&row, ahead + 1)?, ahead + others))
        })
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::basics::Key;
    use crate::store::Store;

    async fn plan(db: &mut Reader, sql: &str) -> Vec<String> {
        let explain = sqlx::query(AssertSqlSafe(format!("EXPLAIN QUERY PLAN {sql}")));
        let steps = explain.fetch_all(db.conn()).await.unwrap();
        steps.iter().map(|step| step.get("detail")).collect()
    }

    #[tokio::test]
    async fn every_ranking_is_read_from_its_own_index() {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(&folder.path().join("games.db")).await.unwrap();
        let mut db = store.read().await.unwrap();
        for &ranking in Ranking::ALL {
            let searches = |steps: &[String], terms: &str| {
                let index = match ranking {
                    Ranking::Computer => "feat",
                    Ranking::Survival => "holdout",
                    other => other.key(),
                };
                let search = format!("INDEX standings_by_{index} (scope=? AND month=?{terms}");
                steps.iter().filter(|step| step.contains(&search)).count()
            };
            let page = plan(&mut db, &sql_of(ranking).page()).await;
            let is_slow = |step: &String| step.contains("TEMP") || step.contains("SCAN");
            assert!(
                searches(&page, ")") == 1 && !page.iter().any(is_slow),
                "{page:?}"
            );
            let place = plan(&mut db, &sql_of(ranking).own_place()).await;
            assert_eq!(searches(&place, " AND "), 2, "{place:?}");
        }
    }
}
