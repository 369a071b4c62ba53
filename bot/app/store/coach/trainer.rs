//! Puzzle ratings, the puzzles of the pool that each player has had, and their own blunders.

use foxgeese_engine::coach::{Blunder, Puzzle};
use sqlx::Row;

use crate::basics::{GameId, UserId};
use crate::coach::{Origin, Stake, Trainee};
use crate::game::Seat;
use crate::store::db::columns::{RowExt, Text, corrupt};
use crate::store::{Reader, Result, Statement, Writer, args};

impl Reader {
    pub async fn trainee(&mut self, user: UserId) -> Result<Trainee> {
        let row = sqlx::query("SELECT * FROM trainees WHERE player = ?").bind(user);
        let Some(row) = row.fetch_optional(self.conn()).await? else {
            return Ok(Trainee::default());
        };
        Ok(Trainee {
            rating: row.rating(["rating", "deviation", "volatility"])?,
            theme: row.optional_parsed("theme")?,
        })
    }

    /// Where the puzzle of the player's latest turn came from.
    pub async fn origin(&mut self, user: UserId, turn: u32) -> Result<Origin> {
        let tried = sqlx::query_with(
            "SELECT place, solved, rating_gain FROM pool_tries INDEXED BY pool_tries_by_turn WHERE player = ? AND turn = ?",
            args![user, turn],
        );
        if let Some(row) = tried.fetch_optional(self.conn()).await? {
            let stake = match (row.optional::<bool>("solved")?, row.try_get("rating_gain")?) {
                (None, _) => Stake::Open,
                (Some(_), Some(gain)) => Stake::Settled(gain),
                (Some(_), None) => Stake::Repeat,
            };
            return Ok(Origin::Pool(row.index("place")?, stake));
        }
        let own = sqlx::query_as_with(
            "SELECT game, played FROM blunders WHERE player = ? AND turn = ?",
            args![user, turn],
        );
        Ok(match own.fetch_optional(self.conn()).await? {
            Some((game, Text(played))) => Origin::Blunder { game, played },
            None => Origin::Practice,
        })
    }

    /// The places in the pool that the player has had, oldest first. They come as one value, since
    /// thousands of rows would take longer than all the rest of a click.
    pub async fn seen_places(&mut self, user: UserId) -> Result<Vec<usize>> {
        let places: String = sqlx::query_scalar(
            "SELECT json_group_array(place ORDER BY turn) FROM pool_tries WHERE player = ?",
        )
        .bind(user)
        .fetch_one(self.conn())
        .await?;
        serde_json::from_str(&places).map_err(corrupt)
    }

    /// The places in the pool whose first try is not over, with their turns, oldest first.
    pub async fn untried_places(&mut self, user: UserId) -> Result<Vec<(usize, u32)>> {
        let rows: Vec<(u16, u32)> = sqlx::query_as(
            "SELECT place, turn FROM pool_tries WHERE player = ? AND solved IS NULL ORDER BY +turn",
        )
        .bind(user)
        .fetch_all(self.conn())
        .await?;
        Ok((rows.into_iter().map(|(place, turn)| (place.into(), turn))).collect())
    }

    /// The places of the player's latest rated puzzles, and whether each was solved. A repeat has a
    /// new turn but its old result, so it comes last.
    pub async fn first_tries(&mut self, user: UserId, most: u32) -> Result<Vec<(u16, bool)>> {
        sqlx::query_as_with(
            "SELECT place, solved FROM pool_tries WHERE player = ? AND solved IS NOT NULL
             ORDER BY rating_gain IS NULL, turn DESC LIMIT ?",
            args![user, most],
        )
        .fetch_all(self.conn())
        .await
    }

    /// The first few unsolved blunders: new ones from the latest game on, then those shown longest ago.
    pub async fn waiting_blunders(&mut self, user: UserId) -> Result<Vec<Puzzle>> {
        let rows = sqlx::query_scalar(
            "SELECT puzzle FROM blunders WHERE player = ? AND NOT solved ORDER BY turn, game DESC LIMIT 5",
        )
        .bind(user)
        .fetch_all(self.conn())
        .await?;
        Ok(rows.into_iter().map(|Text(puzzle)| puzzle).collect())
    }

    /// The player's seats in the finished games that they last acted in, in any server.
    pub async fn finished_seats(&mut self, user: UserId, most: u32) -> Result<Vec<(GameId, Seat)>> {
        let rows = sqlx::query_as_with(
            "SELECT game, seat FROM seats WHERE player = ? AND open = 0 ORDER BY active_at DESC LIMIT ?",
            args![user, most],
        )
        .fetch_all(self.conn())
        .await?;
        Ok((rows.into_iter().map(|(game, Text(seat))| (game, seat))).collect())
    }
}

impl Writer {
    pub async fn save_trainee(&mut self, user: UserId, trainee: Trainee) -> Result<()> {
        let Trainee { rating, theme } = trainee;
        self.add_player(user).await?;
        sqlx::query_with(
            "INSERT OR REPLACE INTO trainees VALUES (?, ?, ?, ?, ?)",
            args![
                user,
                rating.value,
                rating.deviation,
                rating.volatility,
                theme.map(Text)
            ],
        )
        .run(self)
        .await
    }

    pub async fn mark_place_seen(&mut self, user: UserId, place: usize, turn: u32) -> Result<()> {
        sqlx::query_with(
            "INSERT INTO pool_tries (player, place, turn) VALUES (?1, ?2, ?3)
             ON CONFLICT DO UPDATE SET turn = ?3, rating_gain = NULL",
            args![user, place as i64, turn],
        )
        .run(self)
        .await
    }

    pub async fn save_first_try(
        &mut self,
        user: UserId,
        place: usize,
        solved: bool,
        gain: f64,
    ) -> Result<()> {
        sqlx::query_with(
            "UPDATE pool_tries SET solved = ?, rating_gain = ? WHERE player = ? AND place = ?",
            args![solved, gain, user, place as i64],
        )
        .run(self)
        .await
    }

    /// Does nothing if the player has it already, or has deleted their data since the game was read.
    pub async fn insert_blunder(
        &mut self,
        user: UserId,
        game: GameId,
        blunder: Blunder,
    ) -> Result<()> {
        sqlx::query_with(
            "INSERT INTO blunders (player, puzzle, game, played)
             SELECT player, ?, game, ? FROM seats WHERE game = ? AND player = ? ON CONFLICT DO NOTHING",
            args![Text(blunder.puzzle), Text(blunder.played), game, user],
        )
        .run(self)
        .await
    }

    /// Records the turn at which a blunder was shown, and whether it has been solved there.
    pub async fn mark_blunder(
        &mut self,
        user: UserId,
        puzzle: Puzzle,
        turn: u32,
        solved: bool,
    ) -> Result<()> {
        sqlx::query_with(
            "UPDATE blunders SET turn = ?, solved = ? WHERE player = ? AND puzzle = ?",
            args![turn, solved, user, Text(puzzle)],
        )
        .run(self)
        .await
    }
}
