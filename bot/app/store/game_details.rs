//! Loading a game, with all else that its board shows.

use sqlx::Row;
use sqlx::sqlite::SqliteRow;

use super::columns::RowExt;
use super::players::settings;
use super::rounds::rounds;
use super::{Db, Result};
use crate::basics::{GameId, Timestamp};
use crate::game::{
    BySeat, Deadline, Game, GameDetails, Mode, Notice, Occupant, Offer, Posting, Profile, Seat,
    Terms,
};
use crate::records::Opposition;

/// A row ends with this many columns for each seat.
const SEAT_COLUMNS: usize = 14;

impl Db {
    pub async fn details(&mut self, id: GameId) -> Result<Option<GameDetails>> {
        let Some(mut details) = self.details_without_records(id).await? else {
            return Ok(None);
        };
        self.load_records(&mut details).await?;
        Ok(Some(details))
    }

    /// Adds what a finished round's board shows, if there is such a round.
    pub async fn load_records(&mut self, details: &mut GameDetails) -> Result<()> {
        let game = &details.game;
        if game.rounds.iter().any(|round| round.end.is_some()) {
            for seat in Seat::BOTH {
                if let Some(user) = game.seats[seat].user {
                    let scoreboard = self.scoreboard(user, game.scope).await?;
                    details.records[seat] = scoreboard.against(game.terms.mode.into());
                }
            }
            details.rating_changes = self.rating_changes(game.id).await?;
        }
        Ok(())
    }

    /// Whether nothing on the game's board has changed since it was loaded.
    pub async fn is_current(&mut self, game: &Game) -> Result<bool> {
        sqlx::query_scalar("SELECT count(*) FROM games WHERE id = ? AND revision = ?")
            .bind(game.id)
            .bind(game.display_version)
            .fetch_one(self.conn())
            .await
    }

    pub async fn game(&mut self, id: GameId) -> Result<Option<Game>> {
        Ok(self
            .details_without_records(id)
            .await?
            .map(|details| details.game))
    }

    pub async fn details_without_records(&mut self, id: GameId) -> Result<Option<GameDetails>> {
        // One query, since each costs more in passing between threads than in SQLite.
        let rows = sqlx::query(
            "WITH sitters AS NOT MATERIALIZED (
                 SELECT game, seat, player, active_at, notice, notice_due, asked, next_draw_offer,
                        name, colour, rules AS liked_rules, text_board, notify, challenges
                 FROM seats LEFT JOIN members USING (player, scope) LEFT JOIN players ON id = player)
             SELECT games.*, boards.*, rounds.*, one.*, two.*
             FROM games JOIN boards ON boards.game = id
             JOIN sitters AS one ON one.game = id AND one.seat = 'first'
             JOIN sitters AS two ON two.game = id AND two.seat = 'second'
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
            turn_began_at: row.try_get("turn_began_at")?,
            over_daily_limit: row.try_get("over_daily_limit")?,
            sequel: row.try_get("sequel")?,
            move_version: row.try_get("version")?,
            display_version: row.try_get("revision")?,
            created_at: row.try_get("created_at")?,
        };
        Ok(Some(GameDetails {
            game,
            posting: posting(row)?,
            profiles: BySeat([profile(row, Seat::First)?, profile(row, Seat::Second)?]),
            records: BySeat::default(),
            rating_changes: Vec::new(),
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

/// The index of the seat's `player`, which follows its `game` and `seat`.
fn player_column(row: &SqliteRow, seat: Seat) -> usize {
    row.len() - SEAT_COLUMNS * (2 - seat as usize) + 2
}

fn profile(row: &SqliteRow, seat: Seat) -> Result<Option<Profile>> {
    let first = player_column(row, seat) + 6;
    let Some(name) = row.try_get(first)? else {
        return Ok(None);
    };
    let settings = settings(row, first + 1)?;
    Ok(Some(Profile { name, settings }))
}

fn occupant(row: &SqliteRow, seat: Seat) -> Result<Occupant> {
    let first = player_column(row, seat);
    let notice = row.optional_word(first + 2)?.zip(row.try_get(first + 3)?);
    Ok(Occupant {
        user: row.try_get(first)?,
        active_at: row.try_get(first + 1)?,
        notice: notice.map(|(kind, due)| Notice { kind, due }),
        asked: row.word(first + 4)?,
        next_draw_offer: row.try_get::<u16, _>(first + 5)?.into(),
    })
}

fn posting(row: &SqliteRow) -> Result<Posting> {
    Ok(Posting {
        channel: row.try_get("channel")?,
        message: row.try_get("message")?,
        round: row.index("round")?,
        shown: row.try_get("shown")?,
        shown_move_version: row.try_get("shown_version")?,
        unreached: row.try_get("unreached")?,
        replaced: row.try_get("replaced")?,
        pinged: row.optional_word("pinged")?,
        failures: row.try_get("failures")?,
        pictures_refused: row.try_get("pictures_refused")?,
        lack_named: row.try_get("lack_named")?,
    })
}
