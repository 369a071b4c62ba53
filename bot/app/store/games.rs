//! Saving and loading a game with its seats.

use std::time::Duration;

use sqlx::Row;
use sqlx::sqlite::SqliteRow;

use super::boards::posting;
use super::columns::{RowExt, Text};
use super::rounds::rounds;
use super::{Db, Result};
use crate::game::{
    BySeat, Deadline, Game, GameId, Mode, Notice, NoticeKind, Occupant, Offer, Opposition, Place,
    Posting, Seat, Terms, Timestamp, UserId,
};

/// Whoever commits a change normally shows it too; the background steps in only after this long.
const SHOWING_GRACE: Duration = Duration::from_secs(2);

impl Db {
    /// Gives a new game its number. It is stored whole by `save_game`.
    pub async fn create_game(
        &mut self,
        place: Place,
        terms: Terms,
        users: BySeat<Option<UserId>>,
        now: Timestamp,
    ) -> Result<Game> {
        let id: GameId = sqlx::query_scalar(
            "INSERT INTO games
                 (scope, in_server, bot_present, opposition, pace, rated, rules, rounds, side, created_at)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id",
        )
        .bind(place.scope)
        .bind(place.in_server)
        .bind(place.bot_present)
        .bind(Text(Opposition::from(terms.mode)))
        .bind(terms.mode.pace().map(Text))
        .bind(terms.mode.is_rated())
        .bind(Text(terms.rule_set))
        .bind(terms.rounds)
        .bind(Text(terms.side))
        .bind(now)
        .fetch_one(self.conn())
        .await?;
        sqlx::query("INSERT INTO boards (game, channel) VALUES (?, ?)")
            .bind(id)
            .bind(place.channel)
            .execute(self.conn())
            .await?;
        Ok(Game::new(id, place, terms, users, now))
    }

    /// Writes what differs from `before`, which is `None` for a new game.
    pub async fn save_game(
        &mut self,
        before: Option<&Game>,
        game: &Game,
        now: Timestamp,
    ) -> Result<()> {
        let is_revised = before.is_none_or(|old| old.revision != game.revision);
        sqlx::query(
            "UPDATE games SET bot_present = ?, phase = ?, offer = ?, offer_by = ?, offer_declined = ?,
                 deadline_at = ?, warning_at = ?, computer_owes = ?, sequel = ?, version = ?, revision = ?
             WHERE id = ?;
             UPDATE boards SET due_at = ? WHERE game = ? AND ?",
        )
        .bind(game.bot_present)
        .bind(Text(game.phase))
        .bind(game.offer.map(|offer| Text(offer.kind)))
        .bind(game.offer.map(|offer| Text(offer.by)))
        .bind(game.offer.is_some_and(|offer| offer.declined))
        .bind(game.deadline.map(|deadline| deadline.at))
        .bind(game.deadline.and_then(|deadline| deadline.warning_at))
        .bind(game.computer_task().is_some())
        .bind(game.sequel)
        .bind(game.version)
        .bind(game.revision)
        .bind(game.id)
        .bind(now + SHOWING_GRACE)
        .bind(game.id)
        .bind(is_revised)
        .execute(self.conn())
        .await?;
        for seat in Seat::BOTH {
            let unchanged =
                |old: &Game| old.seats[seat] == game.seats[seat] && old.phase == game.phase;
            if !before.is_some_and(unchanged) {
                self.save_seat(game, seat).await?;
            }
        }
        if is_revised {
            self.save_rounds(before, game).await?;
        }
        Ok(())
    }

    async fn save_seat(&mut self, game: &Game, seat: Seat) -> Result<()> {
        let occupant = &game.seats[seat];
        sqlx::query(
            "INSERT INTO seats (game, seat, player, scope, open, active_at, notice, notice_due, asked)
             VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9)
             ON CONFLICT DO UPDATE
             SET player = ?3, open = ?5, active_at = ?6, notice = ?7, notice_due = ?8, asked = ?9",
        )
        .bind(game.id)
        .bind(Text(seat))
        .bind(occupant.user)
        .bind(game.scope)
        .bind(game.is_open())
        .bind(occupant.active_at)
        .bind(occupant.notice.map(|notice| Text(notice.kind)))
        .bind(occupant.notice.map(|notice| notice.due))
        .bind(Text(occupant.asked.clone()))
        .execute(self.conn())
        .await
        .map(drop)
    }

    pub async fn game(&mut self, id: GameId) -> Result<Option<Game>> {
        Ok(self.posted_game(id).await?.map(|(game, _)| game))
    }

    /// The game, and where its board is.
    pub async fn posted_game(&mut self, id: GameId) -> Result<Option<(Game, Posting)>> {
        // One query, since each costs more in passing between threads than in SQLite.
        let rows = sqlx::query(
            "SELECT games.*, boards.*, rounds.*,
                    one.player, one.active_at, one.notice, one.notice_due, one.asked,
                    two.player, two.active_at, two.notice, two.notice_due, two.asked
             FROM games JOIN boards ON boards.game = id
             JOIN seats AS one ON one.game = id AND one.seat = 'first'
             JOIN seats AS two ON two.game = id AND two.seat = 'second'
             LEFT JOIN rounds ON rounds.game = id
             WHERE id = ? ORDER BY number",
        )
        .bind(id)
        .fetch_all(self.conn())
        .await?;
        let Some(row) = rows.first() else {
            return Ok(None);
        };
        let terms = terms(row)?;
        let declined: bool = row.try_get("offer_declined")?;
        let offer = row
            .optional_word("offer")?
            .zip(row.optional_word("offer_by")?);
        let warning_at: Option<Timestamp> = row.try_get("warning_at")?;
        let deadline_at: Option<Timestamp> = row.try_get("deadline_at")?;
        let game = Game {
            id,
            scope: row.try_get("scope")?,
            in_server: row.try_get("in_server")?,
            bot_present: row.try_get("bot_present")?,
            terms,
            phase: row.word("phase")?,
            seats: BySeat([occupant(row, Seat::First)?, occupant(row, Seat::Second)?]),
            rounds: rounds(&rows, terms.rule_set)?,
            offer: offer.map(|(kind, by)| Offer { kind, by, declined }),
            deadline: deadline_at.map(|at| Deadline { at, warning_at }),
            sequel: row.try_get("sequel")?,
            version: row.try_get("version")?,
            revision: row.try_get("revision")?,
            created_at: row.try_get("created_at")?,
        };
        Ok(Some((game, posting(row)?)))
    }
}

pub(super) fn terms(row: &SqliteRow) -> Result<Terms> {
    Ok(Terms {
        mode: match row.word("opposition")? {
            Opposition::People => Mode::Versus {
                pace: row.word("pace")?,
                rated: row.try_get("rated")?,
            },
            Opposition::Computer(level) => Mode::Solo(level),
            Opposition::Hotseat => Mode::Hotseat,
        },
        rule_set: row.word("rules")?,
        rounds: row.try_get("rounds")?,
        side: row.word("side")?,
    })
}

/// The row ends with five columns for each seat.
fn occupant(row: &SqliteRow, seat: Seat) -> Result<Occupant> {
    let first = row.len() - 10 + 5 * seat as usize;
    let kind: Option<Text<NoticeKind>> = row.try_get(first + 2)?;
    let (due, Text(asked)) = (row.try_get(first + 3)?, row.try_get(first + 4)?);
    Ok(Occupant {
        user: row.try_get(first)?,
        active_at: row.try_get(first + 1)?,
        notice: kind.zip(due).map(|(Text(kind), due)| Notice { kind, due }),
        asked,
    })
}
