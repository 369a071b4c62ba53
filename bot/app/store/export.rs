//! The rows of a manager's exports.

use std::collections::HashSet;

use sqlx::Row;
use sqlx::sqlite::SqliteRow;

use super::db::columns::RowExt;
use super::game::find::{access_channel, summaries, summary};
use super::lists::json_array;
use super::moderation::bars::not_barred;
use super::records::standings::standing;
use super::{Reader, Result, args};
use crate::basics::{ChannelId, GameId, Scope, TournamentId, UserId};
use crate::export::{ExportedRound, ExportedStanding, MAX_EXPORT_ROWS};
use crate::game::Ending;

/// Joins `games` to their finished rounds.
macro_rules! join_rounds {
    () => {
        " CROSS JOIN rounds ON rounds.game = games.id AND ending IS NOT NULL AND counting != 'taken_back' "
    };
}

/// The games of the server `?1` that are not private, and are of the tournament `?2` if that is given.
macro_rules! public_games {
    () => {
        " games.scope = ?1 AND NOT private AND (?2 IS NULL OR tournament = ?2) "
    };
}

impl Reader {
    /// The channels that say who sees the server's games, or those of one tournament.
    pub async fn channels_with_games(
        &mut self,
        server: Scope,
        tournament: Option<TournamentId>,
    ) -> Result<Vec<ChannelId>> {
        let sql = concat!(
            "SELECT DISTINCT",
            access_channel!(),
            "FROM games CROSS JOIN boards ON boards.game = id WHERE",
            public_games!()
        );
        let query = sqlx::query_scalar_with(sql, args![server, tournament]);
        query.fetch_all(self.conn()).await
    }

    /// Gives the game of each finished round that the viewer played or sees. It stops one past the limit.
    pub async fn games_to_export(
        &mut self,
        (server, tournament): (Scope, Option<TournamentId>),
        viewer: UserId,
        visible: &HashSet<ChannelId>,
    ) -> Result<Vec<GameId>> {
        let sql = concat!(
            "SELECT id FROM games CROSS JOIN boards ON boards.game = id",
            join_rounds!(),
            "WHERE",
            public_games!(),
            "AND (",
            access_channel!(),
            "IN (SELECT value FROM json_each(?4)) OR EXISTS (SELECT 1 FROM seats WHERE game = games.id AND player = ?3))
             ORDER BY id LIMIT ?5"
        );
        let (visible, limit) = (json_array(visible), MAX_EXPORT_ROWS + 1);
        let query = sqlx::query_scalar_with(sql, args![server, tournament, viewer, visible, limit]);
        query.fetch_all(self.conn()).await
    }

    pub async fn rounds_to_export(&mut self, games: &[GameId]) -> Result<Vec<ExportedRound>> {
        let games = serde_json::Value::from_iter(games.iter().map(|game| game.0.get()));
        let sql = summaries!(
            with ", fox_seat, start, moves, ending, ended_at, counting,
                 row_number() OVER (PARTITION BY games.id ORDER BY number) AS shown_number",
            join_rounds!(),
            "WHERE games.id IN (SELECT value FROM json_each(?)) ORDER BY games.id, number"
        );
        let query = sqlx::query(sql).bind(games.to_string());
        let rows = query.fetch_all(self.conn()).await?;
        rows.iter().map(exported_round).collect()
    }

    /// Lists all who are on a leaderboard, in the order of wins. It stops one past the limit.
    pub async fn standings_to_export(&mut self, server: Scope) -> Result<Vec<ExportedStanding>> {
        let sql = concat!(
            "SELECT * FROM standings JOIN members USING (player, scope)
             WHERE scope = ?1 AND month = 0 AND",
            not_barred!(),
            "AND (wins + losses + draws + difficulty + puzzles > 0 OR holdout_moves IS NOT NULL)
             ORDER BY wins + losses + draws = 0, wins DESC, losses, player LIMIT ?2"
        );
        let exported = |row: SqliteRow| {
            Ok(ExportedStanding {
                player: row.try_get("player")?,
                name: row.try_get("name")?,
                standing: standing(&row)?,
            })
        };
        let query = sqlx::query_with(sql, args![server, MAX_EXPORT_ROWS + 1]);
        query.try_map(exported).fetch_all(self.conn()).await
    }
}

fn exported_round(row: &SqliteRow) -> Result<ExportedRound> {
    let game = summary(row)?;
    Ok(ExportedRound {
        game: game.id,
        terms: game.terms,
        users: game.users,
        names: game.names,
        number: row.index("shown_number")?,
        fox_seat: row.parsed("fox_seat")?,
        ended_at: row.try_get("ended_at")?,
        ending: row.try_get("ending")?,
        winner: row.parsed::<Ending>("ending")?.winner(),
        counting: row.parsed("counting")?,
        start: row.try_get("start")?,
        moves: row.try_get("moves")?,
    })
}
