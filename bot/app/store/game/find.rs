//! Finding a player's or a server's games.

use foxgeese_engine::fold;
use sqlx::Row;
use sqlx::sqlite::SqliteRow;

use super::rows::{phase, terms};
use crate::basics::{ChannelId, GameId, Scope, Timestamp, UserId};
use crate::game::{BySeat, Caller};
use crate::lists::{GameSummary, RoundSummary};
use crate::store::db::columns::RowExt;
use crate::store::{Reader, Result, args};

/// A query for `GameSummary` rows; the pieces pick and order them.
macro_rules! summaries {
    (with $more_columns:expr, $($tail:expr),*) => {
        concat!(
            "SELECT games.*, boards.channel, one.name AS first_name, two.name AS second_name,
                 first.player AS first_player, second.player AS second_player",
            $more_columns,
            " FROM games JOIN boards ON boards.game = games.id
             JOIN seats AS first ON first.game = games.id AND first.seat = 'first'
             JOIN seats AS second ON second.game = games.id AND second.seat = 'second'
             LEFT JOIN members AS one ON one.player = first.player AND one.scope = games.scope
             LEFT JOIN members AS two ON two.player = second.player AND two.scope = games.scope ",
            $($tail),*
        )
    };
    ($($tail:expr),*) => { summaries!(with "", $($tail),*) };
}

/// The channel whose permissions say who sees a row of `boards`. A thread that the bot made is public,
/// so its parent will do, and Discord need not be asked about each one.
macro_rules! access_channel {
    () => {
        " CASE WHEN boards.channel = boards.summary THEN boards.summary_channel
               WHEN boards.stay = 'always' THEN coalesce(boards.fallback, boards.channel)
               ELSE boards.channel END "
    };
}

pub(in crate::store) use {access_channel, summaries};

/// Challenges that others have sent a player are not limited, so the list has a bound of its own.
const LONGEST_LIST: u32 = 50;
/// A rematch offer never expires, so only the newest are listed.
const LISTED_REMATCHES: u32 = 10;

impl Reader {
    /// The player's open games, the one that they last touched first.
    pub async fn open_games_of(&mut self, user: UserId, scope: Scope) -> Result<Vec<GameSummary>> {
        let rows = sqlx::query_with(
            summaries!(
                "JOIN seats AS own ON own.game = games.id
             WHERE own.player = ? AND own.scope = ? AND own.open = 1
             ORDER BY own.active_at DESC LIMIT ?"
            ),
            args![user, scope, LONGEST_LIST],
        )
        .fetch_all(self.conn())
        .await?;
        rows.iter().map(summary).collect()
    }

    /// The player's games in play, in every server and DM.
    pub async fn games_in_play_of(&mut self, user: UserId) -> Result<Vec<GameId>> {
        sqlx::query_scalar(
            "SELECT game FROM seats JOIN games ON id = game
             WHERE player = ? AND open = 1 AND phase = 'playing' ORDER BY game",
        )
        .bind(user)
        .fetch_all(self.conn())
        .await
    }

    /// The player's finished games in which a rematch offer awaits an answer, newest first.
    pub async fn rematch_offers_of(&mut self, user: UserId, scope: Scope) -> Result<Vec<GameId>> {
        sqlx::query_scalar_with(
            "SELECT id FROM games WHERE scope = ?2 AND offer = 'rematch' AND offer_declined = 0
                 AND EXISTS (SELECT 1 FROM seats WHERE game = id AND player = ?1)
             ORDER BY id DESC LIMIT ?3",
            args![user, scope, LISTED_REMATCHES],
        )
        .fetch_all(self.conn())
        .await
    }

    /// The finished rounds, with a move in them, of the player's latest games; the last to end first.
    pub async fn past_rounds_of(
        &mut self,
        user: UserId,
        scope: Scope,
    ) -> Result<Vec<RoundSummary>> {
        let rows = sqlx::query_with(
            summaries!(
            with ", rounds.number",
            "JOIN rounds ON rounds.game = games.id AND ending IS NOT NULL AND moves != '' AND counting != 'taken_back'
             WHERE games.id IN (
                 SELECT game FROM seats WHERE player = ?1 AND scope = ?2 AND open = 1
                 UNION ALL SELECT * FROM (
                     SELECT game FROM seats WHERE player = ?1 AND scope = ?2 AND open = 0
                         AND EXISTS (SELECT 1 FROM rounds WHERE game = seats.game AND moves != '')
                     ORDER BY active_at DESC LIMIT ?3))
             ORDER BY ended_at DESC, number DESC LIMIT ?3"
        ),
            args![user, scope, LONGEST_LIST],
        )
        .fetch_all(self.conn())
        .await?;
        rows.iter()
            .map(|row| {
                Ok(RoundSummary {
                    game: summary(row)?,
                    index: row.index("number")?,
                })
            })
            .collect()
    }

    pub async fn is_private(&mut self, game: GameId) -> Result<bool> {
        sqlx::query_scalar("SELECT count(*) FROM games WHERE id = ? AND private")
            .bind(game)
            .fetch_one(self.conn())
            .await
    }

    /// Returns the channel that decides who sees a game of the caller's server, and whether they play in it.
    pub async fn access_channel_of(
        &mut self,
        game: GameId,
        caller: &Caller,
    ) -> Result<Option<(ChannelId, bool)>> {
        sqlx::query_as_with(
            concat!(
                "SELECT",
                access_channel!(),
                ", EXISTS (SELECT 1 FROM seats WHERE seats.game = id AND player = ?)
             FROM games JOIN boards ON boards.game = id WHERE id = ? AND scope = ?"
            ),
            args![caller.user, game, caller.place.scope],
        )
        .fetch_optional(self.conn())
        .await
    }

    /// The game, open or not, that the player last touched in this channel.
    pub async fn last_touched(
        &mut self,
        user: UserId,
        scope: Scope,
        channel: ChannelId,
    ) -> Result<Option<GameId>> {
        sqlx::query_scalar_with(
            "SELECT game FROM seats JOIN boards USING (game)
             WHERE player = ? AND scope = ? AND channel = ? ORDER BY active_at DESC LIMIT 1",
            args![user, scope, channel],
        )
        .fetch_optional(self.conn())
        .await
    }

    /// Lists a server's newest open or scored games, except private ones, whose number or players match
    /// `typed`. Each comes with the channel that decides who sees it.
    pub async fn server_games(
        &mut self,
        scope: Scope,
        open: bool,
        typed: &str,
    ) -> Result<Vec<(GameSummary, ChannelId)>> {
        macro_rules! matching {
            ($which:literal) => {
                summaries!(
                    with concat!(",", access_channel!(), "AS access_channel"),
                    "WHERE games.scope = ?1 AND NOT private AND ",
                    $which,
                    " AND (instr(games.id, ?2) = 1 OR first.player IN (SELECT value FROM json_each(?4))
                           OR second.player IN (SELECT value FROM json_each(?4)))
                      ORDER BY games.id DESC LIMIT ?3"
                )
            };
        }
        let sql = if open {
            matching!("phase IN ('challenge', 'playing')")
        } else {
            matching!("EXISTS (SELECT 1 FROM entries WHERE game = games.id)")
        };
        let typed = fold(typed);
        let named = self.members_matching(scope, &typed).await?;
        let rows = sqlx::query_with(
            sql,
            args! {
                scope, typed, LONGEST_LIST, serde_json::Value::from(named).to_string(),
            },
        )
        .fetch_all(self.conn())
        .await?;
        let with_channel = |row| Ok((summary(row)?, row.try_get("access_channel")?));
        rows.iter().map(with_channel).collect()
    }

    /// Finds the members whose name contains the folded text. SQLite could fold only ASCII.
    async fn members_matching(&mut self, scope: Scope, folded: &str) -> Result<Vec<i64>> {
        let members: Vec<(i64, String)> =
            sqlx::query_as("SELECT player, name FROM members WHERE scope = ?1 AND ?2 != ''")
                .bind(scope)
                .bind(folded)
                .fetch_all(self.conn())
                .await?;
        let fitting = (members.into_iter()).filter(|(_, name)| fold(name).contains(folded));
        Ok(fitting.map(|(player, _)| player).collect())
    }

    /// Counts the open games that the player started or joined, but not challenges sent to them.
    pub async fn count_open_games(&mut self, user: UserId, scope: Scope) -> Result<usize> {
        let count: u32 = sqlx::query_scalar(
            "SELECT count(*) FROM seats JOIN games ON id = game
             WHERE player = ? AND seats.scope = ? AND open = 1 AND (seat = 'first' OR phase = 'playing')",
        )
        .bind(user)
        .bind(scope)
        .fetch_one(self.conn())
        .await?;
        Ok(count as usize)
    }

    /// Finds the latest challenge from one player to another that is pending, or was made after `since` and
    /// led to no game. The flag says whether it is pending.
    pub async fn unanswered_challenge(
        &mut self,
        scope: Scope,
        from: UserId,
        to: UserId,
        since: Timestamp,
    ) -> Result<Option<(GameId, bool)>> {
        sqlx::query_as_with(
            "SELECT id, phase = 'challenge' FROM seats AS host
             JOIN seats AS guest ON guest.game = host.game AND guest.seat = 'second'
             JOIN games ON id = host.game
             WHERE host.player = ?1 AND host.scope = ?2 AND host.seat = 'first' AND guest.player = ?3
               AND (host.open = 1 OR host.active_at > ?4) AND tournament IS NULL AND NOT quick
               AND NOT EXISTS (SELECT 1 FROM rounds WHERE game = games.id)
             ORDER BY id DESC LIMIT 1",
            args![from, scope, to, since],
        )
        .fetch_optional(self.conn())
        .await
    }
}

pub fn summary(row: &SqliteRow) -> Result<GameSummary> {
    let terms = terms(row)?;
    Ok(GameSummary {
        id: row.try_get("id")?,
        terms,
        phase: phase(row, terms)?,
        channel: row.try_get("channel")?,
        users: BySeat([row.try_get("first_player")?, row.try_get("second_player")?]),
        names: BySeat([row.try_get("first_name")?, row.try_get("second_name")?]),
    })
}
