//! Pages of a player's finished rounds and of a server's open games, and the channels that say who sees them.

use std::collections::HashSet;

use sqlx::Row;
use sqlx::sqlite::SqliteRow;

use super::db::columns::RowExt;
use super::game::find::{access_channel, summaries, summary};
use super::{Reader, Result, args};
use crate::basics::{ChannelId, GameId, Scope, TournamentId, UserId};
use crate::game::Caller;
use crate::lists::{LINES_A_PAGE, Paged, Paging, PastResult, RoundSummary};
use crate::posting::GameDetails;

/// The entries of the player `?1` in the scope `?2` that the viewer `?3` may see: their own rounds,
/// and those that are not private and are in one of the channels `?4`.
macro_rules! visible_entries {
    () => {
        concat!(
            " FROM entries WHERE player = ?1 AND scope = ?2
                AND (?1 = ?3 OR opponent = ?3 OR EXISTS (
                    SELECT 1 FROM games JOIN boards ON boards.game = games.id
                    WHERE games.id = entries.game AND NOT private AND",
            access_channel!(),
            "IN (SELECT value FROM json_each(?4)))) "
        )
    };
}

const COUNT_RESULTS: &str = concat!("SELECT count(*)", visible_entries!());

/// The page is found first, so that only its own rows are joined.
const RESULTS: &str = summaries!(
    with ", entries.round, entries.side AS own_side, score, at, moves != '' AS has_moves, rounds.assisted,
         (SELECT count(*) FROM rounds AS earlier
          WHERE earlier.game = games.id AND earlier.number <= entries.round AND earlier.counting != 'taken_back') AS shown_number",
    "JOIN entries ON entries.game = games.id
     JOIN rounds ON rounds.game = games.id AND rounds.number = entries.round
     WHERE entries.id IN (SELECT id",
    visible_entries!(),
    "ORDER BY id DESC LIMIT ?5 OFFSET ?6)
     ORDER BY entries.id DESC"
);

/// Selects the open games that can be joined or watched, which leaves out challenges to one person. Without
/// `INDEXED BY`, SQLite may scan all of the server's games.
macro_rules! watchable {
    ($columns:expr, $($tail:expr),*) => {
        concat!(
            "SELECT ",
            $columns,
            " FROM games INDEXED BY games_open CROSS JOIN boards ON boards.game = id
             WHERE scope = ?1 AND phase IN ('challenge', 'playing') AND NOT private
               AND (phase = 'playing' OR (SELECT player FROM seats WHERE game = id AND seat = 'second') IS NULL) ",
            $($tail),*
        )
    };
}

/// Narrows `watchable!` to the games of the viewer `?2`, and those in the channels `?3`.
macro_rules! and_visible {
    () => {
        concat!(
            "AND (EXISTS (SELECT 1 FROM seats WHERE game = games.id AND player = ?2) OR",
            access_channel!(),
            "IN (SELECT value FROM json_each(?3))) "
        )
    };
}

impl Reader {
    /// The channels that say who sees the player's finished rounds.
    pub async fn channels_played_in(
        &mut self,
        player: UserId,
        scope: Scope,
    ) -> Result<Vec<ChannelId>> {
        sqlx::query_scalar(concat!(
            "SELECT DISTINCT",
            access_channel!(),
            "FROM entries CROSS JOIN games ON games.id = entries.game JOIN boards ON boards.game = games.id
             WHERE player = ? AND entries.scope = ? AND NOT private"
        ))
        .bind(player)
        .bind(scope)
        .fetch_all(self.conn())
        .await
    }

    /// Returns a page of the player's rounds whose results still count, the latest first.
    pub async fn results_of(
        &mut self,
        player: UserId,
        viewer: &Caller,
        visible: &HashSet<ChannelId>,
        page: u32,
    ) -> Result<Paged<PastResult>> {
        let visible = json_array(visible);
        let count = sqlx::query_scalar_with(
            COUNT_RESULTS,
            args![player, viewer.place.scope, viewer.user, &visible],
        );
        let paging = Paging::new(page, count.fetch_one(self.conn()).await?);
        let rows = sqlx::query_with(
            RESULTS,
            args! {
                player, viewer.place.scope, viewer.user, &visible, LINES_A_PAGE,
                paging.lines_before(),
            },
        )
        .fetch_all(self.conn())
        .await?;
        let lines = rows.iter().map(past_result).collect::<Result<_>>()?;
        Ok(Paged { lines, paging })
    }

    /// The channels that say who sees the games to watch in the viewer's server.
    pub async fn channels_in_play(&mut self, viewer: &Caller) -> Result<Vec<ChannelId>> {
        sqlx::query_scalar(watchable!(concat!("DISTINCT", access_channel!()), ""))
            .bind(viewer.place.scope)
            .fetch_all(self.conn())
            .await
    }

    /// Lists the channels of the tournaments (or `only` one) that the viewer neither created nor entered.
    pub async fn channels_of_others_tournaments(
        &mut self,
        viewer: &Caller,
        only: Option<TournamentId>,
    ) -> Result<Vec<(TournamentId, ChannelId)>> {
        sqlx::query_as_with(
            "SELECT id, channel FROM tournaments WHERE scope = ?1 AND (?3 IS NULL OR id = ?3) AND creator IS NOT ?2
               AND id NOT IN (SELECT tournament FROM entrants WHERE player = ?2)",
            args![viewer.place.scope, viewer.user, only],
        )
        .fetch_all(self.conn())
        .await
    }

    /// Lists open challenges, then games between people, then the rest, each group newest first.
    pub async fn games_to_watch(
        &mut self,
        viewer: &Caller,
        visible: &HashSet<ChannelId>,
        page: u32,
    ) -> Result<Paged<GameDetails>> {
        let visible = json_array(visible);
        let count = sqlx::query_scalar_with(
            watchable!("count(*)", and_visible!()),
            args![viewer.place.scope, viewer.user, &visible],
        );
        let paging = Paging::new(page, count.fetch_one(self.conn()).await?);
        let ids: Vec<GameId> = sqlx::query_scalar_with(
            watchable!(
                "id",
                and_visible!(),
                "ORDER BY phase = 'playing', opposition != 'people', id DESC LIMIT ?4 OFFSET ?5"
            ),
            args! {
                viewer.place.scope, viewer.user, &visible, LINES_A_PAGE, paging.lines_before(),
            },
        )
        .fetch_all(self.conn())
        .await?;
        let mut lines = Vec::new();
        for id in ids {
            lines.extend(self.details_without_records(id).await?);
        }
        Ok(Paged { lines, paging })
    }
}

/// SQLite cannot bind a list, so queries read this array with `json_each`.
pub(super) fn json_array(channels: &HashSet<ChannelId>) -> String {
    let ids = channels.iter().map(|channel| channel.0.get().cast_signed());
    serde_json::Value::from_iter(ids).to_string()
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
        assisted: row.try_get("assisted")?,
    })
}

#[cfg(test)]
mod tests {
    use sqlx::{AssertSqlSafe, Connection, SqliteConnection};

    use super::*;
    use crate::store::db::migrate::MIGRATOR;

    #[tokio::test]
    async fn a_history_reads_only_the_players_own_rows() {
        let mut conn = SqliteConnection::connect(":memory:").await.unwrap();
        MIGRATOR.run(&mut conn).await.unwrap();
        for sql in [COUNT_RESULTS, RESULTS] {
            let plan = sqlx::query(AssertSqlSafe(format!("EXPLAIN QUERY PLAN {sql}")));
            let steps = plan.fetch_all(&mut conn).await.unwrap();
            let steps = Vec::from_iter(steps.iter().map(|step| step.get::<&str, _>("detail")));
            let plan = steps
                .join("\n")
                .replace("SCAN json_each", "the list of channels");
            assert!(
                plan.contains("INDEX entries_by_player (player=? AND scope=?)"),
                "{plan}"
            );
            assert!(!plan.contains("SCAN") && !plan.contains("TEMP"), "{plan}");
        }
    }
}
