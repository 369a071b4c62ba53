//! Everything that is stored about one person: handing it over, and deleting it.

use serde_json::{Map, Value};
use sqlx::sqlite::SqliteRow;
use sqlx::{Column, Row, TypeInfo, ValueRef};

use super::{Db, Result};
use crate::game::{GameId, UserId};

/// The parts of an export. Ids are text, since JSON readers round large numbers; other people's are left out.
const EXPORT: &[(&str, &str)] = &[
    (
        "settings",
        "SELECT CAST(id AS TEXT) AS user_id, colour, rules, text_board, notify, challenges, tutorial_offered
         FROM players WHERE id = ?",
    ),
    ("names", "SELECT CAST(scope AS TEXT) AS place_id, name FROM members WHERE player = ?"),
    (
        "games",
        "SELECT id AS game, CAST(games.scope AS TEXT) AS place_id, CAST(channel AS TEXT) AS channel_id, seat,
                opposition, pace, rated, rules, rounds, phase, created_at, active_at
         FROM seats JOIN games ON id = seats.game JOIN boards ON boards.game = id WHERE player = ? ORDER BY id",
    ),
    ("rounds", "SELECT rounds.* FROM seats JOIN rounds USING (game) WHERE player = ? ORDER BY game, number"),
    (
        "results",
        "SELECT game, round, side, score, ranked, rating_gain, rating, deviation, volatility, at
         FROM entries WHERE player = ? ORDER BY id",
    ),
    (
        "puzzles",
        "SELECT kind, number, puzzle, moves, wrong_tries, progress FROM solvings WHERE player = ? ORDER BY kind, number",
    ),
    ("puzzle_credits", "SELECT CAST(scope AS TEXT) AS place_id, day FROM puzzle_credits WHERE player = ?"),
];

impl Db {
    pub async fn export(&mut self, user: UserId) -> Result<Value> {
        let mut parts = Map::new();
        for &(name, sql) in EXPORT {
            let rows = sqlx::query(sql).bind(user).fetch_all(self.conn()).await?;
            parts.insert(
                name.to_owned(),
                rows.iter().map(object).collect::<Result<Value>>()?,
            );
        }
        Ok(parts.into())
    }

    /// The person's open games, in every server and DM.
    pub async fn open_games_anywhere(&mut self, user: UserId) -> Result<Vec<GameId>> {
        sqlx::query_scalar("SELECT game FROM seats WHERE player = ? AND open = 1")
            .bind(user)
            .fetch_all(self.conn())
            .await
    }

    /// Deletes the person. Rounds that they played with others stay, with their seat empty.
    pub async fn forget(&mut self, user: UserId) -> Result<()> {
        for sql in [
            "DELETE FROM games WHERE id IN (
                 SELECT own.game FROM seats AS own
                 JOIN seats AS other ON other.game = own.game AND other.seat != own.seat
                 WHERE own.player = ? AND other.player IS NULL)",
            "UPDATE seats SET active_at = NULL, notice = NULL, notice_due = NULL WHERE player = ?",
            "UPDATE games SET offer = NULL, offer_by = NULL
             WHERE offer IS NOT NULL AND id IN (SELECT game FROM seats WHERE player = ?)",
            "DELETE FROM players WHERE id = ?",
        ] {
            sqlx::query(sql).bind(user).execute(self.conn()).await?;
        }
        Ok(())
    }
}

fn object(row: &SqliteRow) -> Result<Value> {
    let field = |index: usize| -> Result<Value> {
        let raw = row.try_get_raw(index)?;
        Ok(match raw.type_info().name() {
            _ if raw.is_null() => Value::Null,
            "INTEGER" => row.try_get::<i64, _>(index)?.into(),
            "REAL" => row.try_get::<f64, _>(index)?.into(),
            _ => row.try_get::<String, _>(index)?.into(),
        })
    };
    row.columns()
        .iter()
        .map(|column| Ok((column.name(), field(column.ordinal())?)))
        .collect()
}
