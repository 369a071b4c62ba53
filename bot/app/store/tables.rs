//! A tournament's tables, which match is at each, and the links from one match to a player's next.

use super::{Reader, Result, Statement, Writer, args};
use crate::basics::{ChannelId, GameId, Link, MessageId, Timestamp, TournamentId};
use crate::game::{Game, Seat};
use crate::posting::NewTable;

/// The tournament's (`?1`) open matches, with where their boards are.
macro_rules! in_play {
    () => {
        "WITH in_play AS MATERIALIZED (
             SELECT game, channel FROM games CROSS JOIN boards ON game = id
             WHERE tournament = ?1 AND phase IN ('challenge', 'playing')) "
    };
}

/// The match that each player of game `?2` had before it in tournament `?1`.
macro_rules! previous_matches {
    () => {
        "SELECT (SELECT id FROM games CROSS JOIN seats ON game = id
                 WHERE tournament = ?1 AND id < ?2 AND +player = own.player ORDER BY id DESC LIMIT 1)
         FROM seats AS own WHERE own.game = ?2"
    };
}

impl Reader {
    pub async fn may_open_tables(&mut self, tournament: TournamentId) -> Result<bool> {
        sqlx::query_scalar("SELECT threads FROM tournaments WHERE id = ?")
            .bind(tournament)
            .fetch_one(self.conn())
            .await
    }

    /// The table with the fewest open matches, and their number. Of equals, it is one where a player of
    /// `game` already is, or else the one whose last match is the oldest.
    pub async fn emptiest_table(
        &mut self,
        tournament: TournamentId,
        game: GameId,
    ) -> Result<Option<(ChannelId, u32)>> {
        sqlx::query_as_with(
            concat!(
                in_play!(),
                "SELECT thread, (SELECT count(*) FROM in_play WHERE channel = thread) AS matches
                 FROM tournament_tables AS tables WHERE tournament = ?1 AND thread IS NOT NULL AND NOT closed
                 ORDER BY matches, thread IN (SELECT channel FROM boards WHERE game IN (",
                previous_matches!(),
                ")) DESC, tables.game LIMIT 1"
            ),
            args![tournament, game],
        )
        .fetch_optional(self.conn())
        .await
    }

    pub async fn matches_opening_tables(
        &mut self,
        tournament: TournamentId,
    ) -> Result<Vec<GameId>> {
        sqlx::query_scalar(
            "SELECT game FROM tournament_tables WHERE tournament = ? AND thread IS NULL AND game IS NOT NULL",
        )
        .bind(tournament)
        .fetch_all(self.conn())
        .await
    }

    /// Where the player's next match after `game` is, once they have been paired.
    pub async fn next_board(&mut self, game: &Game, seat: Seat) -> Result<Option<Link>> {
        let board: Option<(ChannelId, Option<MessageId>)> = sqlx::query_as_with(
            "SELECT channel, message FROM games CROSS JOIN seats ON seats.game = id CROSS JOIN boards ON boards.game = id
             WHERE tournament = ? AND id > ? AND +player = ? ORDER BY id LIMIT 1",
            args![game.terms.tournament, game.id, game.seats[seat].user],
        )
        .fetch_optional(self.conn())
        .await?;
        Ok(board.map(|(channel, message)| Link {
            server: Some(game.scope),
            channel,
            message,
        }))
    }
}

impl Writer {
    /// Gives `game` a table to open: one whose opening was left unfinished, or else the next number.
    pub async fn reserve_table(
        &mut self,
        tournament: TournamentId,
        game: GameId,
    ) -> Result<NewTable> {
        let (number, may_exist, left_by) = sqlx::query_as_with(
            concat!(
                in_play!(),
                "SELECT number, true AS may_exist, nullif(game, ?2), game IS ?2 AS is_own
                 FROM tournament_tables WHERE tournament = ?1 AND thread IS NULL
                     AND (game IS NULL OR game = ?2 OR game NOT IN (SELECT game FROM in_play))
                 UNION ALL SELECT count(*) + 1, false, NULL, false FROM tournament_tables WHERE tournament = ?1
                 ORDER BY is_own DESC, number LIMIT 1"
            ),
            args![tournament, game],
        )
        .fetch_one(self.conn())
        .await?;
        self.save_table(tournament, number, None, Some(game))
            .await?;
        Ok(NewTable {
            number,
            may_exist,
            left_by,
        })
    }

    pub async fn save_table(
        &mut self,
        tournament: TournamentId,
        number: u32,
        thread: Option<ChannelId>,
        game: Option<GameId>,
    ) -> Result<()> {
        sqlx::query_with(
            "INSERT INTO tournament_tables (tournament, number, thread, game) VALUES (?1, ?2, ?3, ?4)
             ON CONFLICT DO UPDATE SET thread = ?3, game = ?4 WHERE thread IS NULL",
            args![tournament, number, thread, game],
        )
        .run(self)
        .await
    }

    /// Notes that `game` is at the table. Returns the finished matches there, which it supersedes.
    pub async fn take_table(
        &mut self,
        tournament: TournamentId,
        game: GameId,
        thread: ChannelId,
    ) -> Result<Vec<GameId>> {
        sqlx::query_scalar_with(
            "UPDATE tournament_tables SET game = ?2 WHERE tournament = ?1 AND thread = ?3;
             UPDATE boards SET superseded_by = ?2 WHERE channel = ?3 AND superseded_by IS NULL AND game IN (
                 SELECT id FROM games WHERE tournament = ?1 AND phase NOT IN ('challenge', 'playing'))
             RETURNING game",
            args![tournament, game, thread],
        )
        .fetch_all(self.conn())
        .await
    }

    /// Has `game` supersede one finished match in the tournament's channel: the same one, if it is repeated.
    pub async fn take_place_in_channel(
        &mut self,
        tournament: TournamentId,
        game: GameId,
    ) -> Result<Vec<GameId>> {
        sqlx::query_scalar_with(
            "UPDATE boards SET superseded_by = ?2 WHERE game = (
                 SELECT id FROM games CROSS JOIN boards ON game = id
                 WHERE tournament = ?1 AND phase NOT IN ('challenge', 'playing') AND message IS NOT NULL
                   AND coalesce(fallback, summary) IS NULL AND coalesce(superseded_by, ?2) = ?2
                 ORDER BY superseded_by IS NULL, id LIMIT 1)
             RETURNING game",
            args![tournament, game],
        )
        .fetch_all(self.conn())
        .await
    }

    pub async fn close_table(&mut self, tournament: TournamentId, thread: ChannelId) -> Result<()> {
        sqlx::query("UPDATE tournament_tables SET closed = 1 WHERE tournament = ? AND thread = ?")
            .bind(tournament)
            .bind(thread)
            .run(self)
            .await
    }

    /// A tap on the card shows the bot's permissions, and may allow new tables again.
    pub async fn stop_opening_tables(&mut self, tournament: TournamentId) -> Result<()> {
        sqlx::query("UPDATE tournaments SET threads = 0 WHERE id = ?")
            .bind(tournament)
            .run(self)
            .await
    }

    /// Schedules a redraw of the players' previous matches, which then link to the board of `game`.
    pub async fn redraw_previous_matches(
        &mut self,
        tournament: TournamentId,
        game: GameId,
        now: Timestamp,
    ) -> Result<()> {
        sqlx::query_with(
            concat!(
                "UPDATE games SET revision = revision + 1 WHERE id IN (",
                previous_matches!(),
                "); UPDATE boards SET due_at = ?3 WHERE game IN (",
                previous_matches!(),
                ")"
            ),
            args![tournament, game, now],
        )
        .run(self)
        .await
    }

    /// The game's tournament, if the players have yet to be shown a board where the game now is.
    pub async fn tournament_if_unshown(&mut self, game: GameId) -> Result<Option<TournamentId>> {
        sqlx::query_scalar(
            "SELECT tournament FROM games CROSS JOIN boards ON game = id
             WHERE id = ? AND tournament IS NOT NULL AND shown_version = 0",
        )
        .bind(game)
        .fetch_optional(self.conn())
        .await
    }
}
