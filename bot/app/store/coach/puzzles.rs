//! Each day's puzzle, players' work on puzzles, and the leaderboard's credit for it.

use foxgeese_engine::coach::Puzzle;
use sqlx::Row;

use crate::basics::{Day, Scope, UserId};
use crate::coach::{PuzzleId, PuzzleSession, PuzzleStatus};
use crate::store::db::columns::{RowExt, Text};
use crate::store::game::rows::replay;
use crate::store::records::standings::month_keys;
use crate::store::{Reader, Result, Statement, Writer, args};

/// The columns `kind` and `number`.
fn key(id: PuzzleId) -> (&'static str, i64) {
    match id {
        PuzzleId::Daily(day) => ("daily", day.0),
        PuzzleId::Training(turn) => ("practice", turn.into()),
    }
}

impl Reader {
    pub async fn puzzle_session(
        &mut self,
        user: UserId,
        id: PuzzleId,
    ) -> Result<Option<PuzzleSession>> {
        let (kind, number) = key(id);
        let row = sqlx::query_with(
            "SELECT * FROM solvings WHERE player = ? AND kind = ? AND number = ?",
            args![user, kind, number],
        )
        .fetch_optional(self.conn())
        .await?;
        let Some(row) = row else {
            return Ok(None);
        };
        let puzzle: Puzzle = row.parsed("puzzle")?;
        Ok(Some(PuzzleSession {
            id,
            puzzle,
            history: replay(puzzle.position, row.parsed("moves")?)?,
            wrong_tries: row.try_get("wrong_tries")?,
            progress: row.parsed("progress")?,
            shared: row.try_get("shared")?,
        }))
    }

    /// The day's puzzle, if anybody has been given it.
    pub async fn pinned_puzzle(&mut self, day: Day) -> Result<Option<Puzzle>> {
        let pinned = sqlx::query_scalar("SELECT puzzle FROM puzzle_days WHERE day = ?")
            .bind(day.0)
            .fetch_optional(self.conn())
            .await?;
        Ok(pinned.map(|Text(puzzle)| puzzle))
    }

    /// The player's latest turn in the trainer, which is the only one kept.
    pub async fn latest_training(&mut self, user: UserId) -> Result<Option<(u32, PuzzleStatus)>> {
        let row = sqlx::query_as(
            "SELECT number, progress FROM solvings WHERE player = ? AND kind = 'practice'",
        )
        .bind(user)
        .fetch_optional(self.conn())
        .await?;
        Ok(row.map(|(number, Text(progress))| (number, progress)))
    }

    /// Lists the days whose puzzle the player has solved or given up, oldest first.
    pub async fn finished_puzzle_days(&mut self, user: UserId) -> Result<Vec<(Day, PuzzleStatus)>> {
        let rows = sqlx::query_as(
            "SELECT number, progress FROM solvings
             WHERE player = ? AND kind = 'daily' AND progress != 'open' ORDER BY number",
        )
        .bind(user)
        .fetch_all(self.conn())
        .await?;
        Ok(rows
            .into_iter()
            .map(|(day, Text(progress))| (Day(day), progress))
            .collect())
    }
}

impl Writer {
    /// Stores `proposed` as the day's puzzle unless the day already has one, and returns the stored one.
    pub async fn pin_puzzle(&mut self, day: Day, proposed: Puzzle) -> Result<Puzzle> {
        sqlx::query("INSERT INTO puzzle_days VALUES (?, ?) ON CONFLICT DO UPDATE SET day = day RETURNING puzzle")
            .bind(day.0)
            .bind(Text(proposed))
            .fetch_one(self.conn())
            .await?
            .parsed("puzzle")
    }

    pub async fn insert_session(&mut self, user: UserId, session: &PuzzleSession) -> Result<()> {
        let (kind, number) = key(session.id);
        self.add_player(user).await?;
        sqlx::query_with(
            "INSERT INTO solvings (player, kind, number, puzzle, wrong_tries, progress, shared) VALUES (?, ?, ?, ?, ?, ?, ?)",
            args! {
                user, kind, number, Text(session.puzzle), session.wrong_tries,
                Text(session.progress), session.shared,
            },
        )
        .run(self)
        .await
    }

    /// Saves the session only if it is still stored and open, and returns whether it was.
    pub async fn save_session(&mut self, user: UserId, session: &PuzzleSession) -> Result<bool> {
        let (kind, number) = key(session.id);
        sqlx::query_with(
            "UPDATE solvings SET moves = ?, wrong_tries = ?, progress = ?
             WHERE player = ? AND kind = ? AND number = ? AND progress = 'open'",
            args! {
                Text(session.history.moves().to_vec()), session.wrong_tries, Text(session.progress),
                user, kind, number,
            },
        )
        .changes_a_row(self)
        .await
    }

    /// Returns `false` if the day's result was already shared.
    pub async fn mark_shared(&mut self, user: UserId, day: Day) -> Result<bool> {
        sqlx::query(
            "UPDATE solvings SET shared = 1 WHERE player = ? AND kind = 'daily' AND number = ? AND shared = 0",
        )
        .bind(user)
        .bind(day.0)
        .changes_a_row(self).await
    }

    pub async fn drop_training(&mut self, user: UserId) -> Result<()> {
        sqlx::query("DELETE FROM solvings WHERE player = ? AND kind = 'practice'")
            .bind(user)
            .run(self)
            .await
    }

    /// Adds a solved day to the player's standings in `scope`, unless it is already in them.
    pub async fn credit_puzzle(&mut self, user: UserId, scope: Scope, day: Day) -> Result<()> {
        let credited = sqlx::query_with(
            "INSERT INTO puzzle_credits VALUES (?, ?, ?, 1) ON CONFLICT DO UPDATE SET ranked = 1 WHERE NOT ranked",
            args![user, scope, day.0],
        )
        .execute(self.conn())
        .await?;
        if credited.rows_affected() > 0 {
            for month in month_keys(day.start()) {
                let mut standing = self.standing_in(user, scope, month).await?;
                standing.puzzles += 1;
                self.save_standing(user, scope, month, &standing).await?;
            }
        }
        Ok(())
    }
}
