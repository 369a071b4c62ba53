//! Saving and loading a game with its seats.

use std::time::Duration;

use sqlx::Row;
use sqlx::sqlite::SqliteRow;

use super::columns::{RowExt, Text, corrupt};
use super::{Db, Result};
use crate::game::{
    BySeat, Deadline, Game, GameId, Mode, Notice, Occupant, Offer, Opposition, Place, Seat, Terms,
    Timestamp, UserId,
};

/// Whoever commits a change normally shows it too; the background steps in only after this long.
pub(super) const SHOWING_GRACE: Duration = Duration::from_secs(2);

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
        sqlx::query(
            "UPDATE games SET bot_present = ?, phase = ?, offer = ?, offer_by = ?, offer_declined = ?,
                 deadline_at = ?, warning_at = ?, computer_owes = ?, sequel = ?, version = ?, revision = ?
             WHERE id = ?",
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
        .execute(self.conn())
        .await?;
        for seat in Seat::BOTH {
            let unchanged =
                |old: &Game| old.seats[seat] == game.seats[seat] && old.phase == game.phase;
            if !before.is_some_and(unchanged) {
                self.save_seat(game, seat).await?;
            }
        }
        if before.is_none_or(|old| old.revision != game.revision) {
            self.save_rounds(before, game).await?;
            self.owe_board(game.id, now + SHOWING_GRACE).await?;
        }
        Ok(())
    }

    async fn save_seat(&mut self, game: &Game, seat: Seat) -> Result<()> {
        let occupant = &game.seats[seat];
        sqlx::query(
            "REPLACE INTO seats (game, seat, player, scope, open, active_at, notice, notice_due, asked)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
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
        let rows = sqlx::query(
            "SELECT games.*, player, active_at, notice, notice_due, asked
             FROM games JOIN seats ON seats.game = games.id WHERE id = ? ORDER BY seat",
        )
        .bind(id)
        .fetch_all(self.conn())
        .await?;
        let (row, second) = match &rows[..] {
            [] => return Ok(None),
            [first, second] => (first, second),
            _ => return Err(corrupt(format!("game {id} does not have two seats"))),
        };
        let terms = terms(row)?;
        let declined: bool = row.try_get("offer_declined")?;
        let offer = row
            .optional_word("offer")?
            .zip(row.optional_word("offer_by")?);
        let warning_at: Option<Timestamp> = row.try_get("warning_at")?;
        let deadline_at: Option<Timestamp> = row.try_get("deadline_at")?;
        Ok(Some(Game {
            id,
            scope: row.try_get("scope")?,
            in_server: row.try_get("in_server")?,
            bot_present: row.try_get("bot_present")?,
            terms,
            phase: row.word("phase")?,
            seats: BySeat([occupant(row)?, occupant(second)?]),
            rounds: self.rounds(id, terms.rule_set).await?,
            offer: offer.map(|(kind, by)| Offer { kind, by, declined }),
            deadline: deadline_at.map(|at| Deadline { at, warning_at }),
            sequel: row.try_get("sequel")?,
            version: row.try_get("version")?,
            revision: row.try_get("revision")?,
            created_at: row.try_get("created_at")?,
        }))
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

fn occupant(row: &SqliteRow) -> Result<Occupant> {
    let due: Option<Timestamp> = row.try_get("notice_due")?;
    Ok(Occupant {
        user: row.try_get("player")?,
        active_at: row.try_get("active_at")?,
        notice: row
            .optional_word("notice")?
            .zip(due)
            .map(|(kind, due)| Notice { kind, due }),
        asked: row.word("asked")?,
    })
}
