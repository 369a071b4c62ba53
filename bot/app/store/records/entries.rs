//! The ledger of results, and the scoreboards that are summed from it.

use sqlx::Row;
use sqlx::sqlite::SqliteRow;

use super::survival::survival_score;
use crate::basics::{GameId, Scope, Timestamp, UserId};
use crate::game::{Game, Seat};
use crate::records::{Entry, RatingChange, ScoreKey, Scoreboard, Streak, Tally};
use crate::store::db::columns::{RowExt, Text};
use crate::store::{Reader, Result, Statement, Writer, args};

/// The rating plot is a few hundred pixels wide.
const PLOTTED_ROUNDS: u32 = 500;

impl Reader {
    pub async fn scoreboard(&mut self, user: UserId, scope: Scope) -> Result<Scoreboard> {
        let rows = sqlx::query(
            "SELECT * FROM scores WHERE player = ? AND scope = ? AND wins + losses + draws > 0",
        )
        .bind(user)
        .bind(scope)
        .fetch_all(self.conn())
        .await?;
        rows.iter()
            .map(|row| Ok((key(row)?, row.tally()?)))
            .collect::<Result<_>>()
            .map(Scoreboard)
    }

    pub async fn head_to_head(
        &mut self,
        user: UserId,
        opponent: UserId,
        scope: Scope,
    ) -> Result<Tally> {
        sqlx::query_with(
            "SELECT count(*) FILTER (WHERE score = 'win') AS wins,
                    count(*) FILTER (WHERE score = 'loss') AS losses,
                    count(*) FILTER (WHERE score = 'draw') AS draws
             FROM entries WHERE opponent = ? AND player = ? AND scope = ?",
            args![opponent, user, scope],
        )
        .fetch_one(self.conn())
        .await?
        .tally()
    }

    /// The pair's rated rounds that ended at `since` or later, and those in play outside `game`.
    pub async fn count_rated_rounds(&mut self, game: &Game, since: Timestamp) -> Result<u32> {
        let [Some(one), Some(other)] = Seat::BOTH.map(|seat| game.seats[seat].user) else {
            return Ok(0);
        };
        let deleted = self
            .kept_rated_rounds(game.scope, [one, other], since.day())
            .await?;
        let stored: u32 = sqlx::query_scalar_with(
            "SELECT (SELECT count(*) FROM entries
                     WHERE opponent = ?2 AND player = ?1 AND scope = ?3 AND at >= ?4 AND ranked)
                  + (SELECT count(*) FROM seats AS own CROSS JOIN games ON id = own.game
                     WHERE player = ?1 AND own.scope = ?3 AND open = 1
                       AND id != ?5 AND phase = 'playing' AND rated AND NOT over_daily_limit
                       AND EXISTS (SELECT 1 FROM seats WHERE game = id AND player = ?2))",
            args![one, other, game.scope, since, game.id],
        )
        .fetch_one(self.conn())
        .await?;
        Ok(stored + deleted)
    }

    /// Streaks against people, and against the computer unassisted.
    pub async fn streaks(&mut self, user: UserId, scope: Scope) -> Result<(Streak, Streak)> {
        // The query returns a digit for each round, since one string is far faster than thousands of rows.
        let (people, computer): (Option<String>, Option<String>) = sqlx::query_as(
            "SELECT group_concat(score = 'win', '' ORDER BY id) FILTER (WHERE opposition = 'people'),
                    group_concat(score = 'win', '' ORDER BY id)
                        FILTER (WHERE opposition NOT IN ('people', 'hotseat') AND NOT assisted)
             FROM entries WHERE player = ? AND scope = ?",
        )
        .bind(user)
        .bind(scope)
        .fetch_one(self.conn())
        .await?;
        let streak = |digits: String| Streak::of(digits.bytes().map(|digit| digit == b'1'));
        Ok([people, computer]
            .map(Option::unwrap_or_default)
            .map(streak)
            .into())
    }

    /// The latest changes of the overall rating since the last reset, newest first.
    pub async fn rating_gains(&mut self, user: UserId, scope: Scope) -> Result<Vec<f64>> {
        let reset_after = self.reset_after(scope).await?;
        sqlx::query_scalar_with(
            "SELECT rating_gain FROM entries
             WHERE player = ? AND scope = ? AND id > ? AND rating_gain IS NOT NULL ORDER BY id DESC LIMIT ?",
            args![user, scope, reset_after, PLOTTED_ROUNDS],
        )
        .fetch_all(self.conn())
        .await
    }

    pub(in crate::store) async fn rating_changes(
        &mut self,
        game: GameId,
    ) -> Result<Vec<(usize, Seat, RatingChange)>> {
        let rows = sqlx::query("SELECT * FROM entries WHERE game = ?")
            .bind(game)
            .fetch_all(self.conn())
            .await?;
        let mut changes = Vec::new();
        for row in &rows {
            if let Some(change) = rating_change(row)? {
                changes.push((row.index("round")?, row.parsed("seat")?, change));
            }
        }
        Ok(changes)
    }
}

impl Writer {
    /// Enters a result, and adds it to the player's scoreboard and standings.
    pub async fn insert_entry(
        &mut self,
        game: GameId,
        round: usize,
        seat: Seat,
        entry: &Entry,
    ) -> Result<()> {
        let of_side = entry.rating.and_then(|change| change.side);
        let former_opponent = match entry.opponent {
            Some(opponent) => {
                self.kept_former_opponent(entry.scope, entry.player, opponent, entry.at)
                    .await?
            }
            None => None,
        };
        sqlx::query_with(
            "INSERT INTO entries (game, round, seat, scope, player, opponent, opposition, rules, side,
                 assisted, score, ranked, rating_gain, rating, deviation, volatility,
                 side_rating, side_deviation, side_volatility, holdout_finish, holdout_moves, at, former_opponent)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            args! {
                game, round as i64, Text(seat), entry.scope, entry.player, entry.opponent,
                Text(entry.key.opposition), Text(entry.key.rules), Text(entry.key.side),
                entry.key.assisted, Text(entry.score), entry.ranked,
                entry.rating.map(|change| change.gain),
                entry.rating.map(|change| change.after.value),
                entry.rating.map(|change| change.after.deviation),
                entry.rating.map(|change| change.after.volatility),
                of_side.map(|(_, rating)| rating.value),
                of_side.map(|(_, rating)| rating.deviation),
                of_side.map(|(_, rating)| rating.volatility),
                entry.survival_score.map(|survival_score| survival_score.finish as u8),
                entry.survival_score.map(|survival_score| survival_score.moves), entry.at,
                former_opponent,
            },
        )
        .execute(self.conn())
        .await?;
        self.adjust_score(entry, 1).await?;
        if entry.ranked {
            self.add_to_standings(entry).await?;
        }
        Ok(())
    }

    /// Removes a round's results, and all that they added.
    pub async fn delete_entries(&mut self, game: GameId, round: usize) -> Result<()> {
        let rows = sqlx::query("DELETE FROM entries WHERE game = ? AND round = ? RETURNING *")
            .bind(game)
            .bind(round as i64)
            .fetch_all(self.conn())
            .await?;
        for row in &rows {
            let deleted = entry(row)?;
            self.adjust_score(&deleted, -1).await?;
            if deleted.ranked {
                self.recount_standings(deleted.player, deleted.scope)
                    .await?;
            }
        }
        Ok(())
    }

    async fn adjust_score(&mut self, entry: &Entry, by: i64) -> Result<()> {
        let tally = Tally::from(entry.score);
        sqlx::query_with(
            "INSERT INTO scores VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9)
             ON CONFLICT DO UPDATE SET wins = wins + ?7, losses = losses + ?8, draws = draws + ?9",
            args! {
                entry.player, entry.scope, Text(entry.key.opposition), Text(entry.key.rules),
                Text(entry.key.side), entry.key.assisted, i64::from(tally.wins) * by,
                i64::from(tally.losses) * by, i64::from(tally.draws) * by,
            },
        )
        .run(self)
        .await
    }
}

fn key(row: &SqliteRow) -> Result<ScoreKey> {
    Ok(ScoreKey {
        opposition: row.parsed("opposition")?,
        rules: row.parsed("rules")?,
        side: row.parsed("side")?,
        assisted: row.try_get("assisted")?,
    })
}

fn rating_change(row: &SqliteRow) -> Result<Option<RatingChange>> {
    let Some(gain) = row.try_get("rating_gain")? else {
        return Ok(None);
    };
    let side = match row.try_get::<Option<f64>, _>("side_rating")? {
        Some(_) => Some((
            row.parsed("side")?,
            row.rating(["side_rating", "side_deviation", "side_volatility"])?,
        )),
        None => None,
    };
    let after = row.rating(["rating", "deviation", "volatility"])?;
    Ok(Some(RatingChange { gain, after, side }))
}

pub fn entry(row: &SqliteRow) -> Result<Entry> {
    Ok(Entry {
        scope: row.try_get("scope")?,
        player: row.try_get("player")?,
        opponent: row.try_get("opponent")?,
        key: key(row)?,
        score: row.parsed("score")?,
        ranked: row.try_get("ranked")?,
        rating: rating_change(row)?,
        survival_score: survival_score(row)?,
        at: row.try_get("at")?,
    })
}
