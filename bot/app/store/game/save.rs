//! Saving a game with its seats.

use std::time::Duration;

use crate::basics::{GameId, Place, Timestamp, UserId};
use crate::game::{BySeat, Deadline, Game, Offer, Phase, Seat, Terms};
use crate::records::Opposition;
use crate::store::db::columns::{Millis, Text};
use crate::store::{Result, Statement, Writer, args};

/// The caller that commits a change normally shows it too, so a background sync waits this long.
pub const SYNC_DELAY: Duration = Duration::from_secs(2);

/// The columns of a game that change.
#[derive(PartialEq)]
struct ChangingColumns {
    bot_present: bool,
    phase: Phase,
    offer: Option<Offer>,
    deadline: Option<Deadline>,
    turn_began_at: Timestamp,
    over_daily_limit: bool,
    computer_owes: bool,
    next_game: Option<GameId>,
    move_version: u32,
    display_version: u32,
}

impl ChangingColumns {
    fn of(game: &Game) -> Self {
        Self {
            bot_present: game.bot_present,
            phase: game.phase,
            offer: game.offer,
            deadline: game.deadline,
            turn_began_at: game.turn_began_at,
            over_daily_limit: game.over_daily_limit,
            computer_owes: game.computer_task().is_some(),
            next_game: game.next_game,
            move_version: game.move_version,
            display_version: game.display_version,
        }
    }
}

impl Writer {
    /// Inserts a new game to get its id. `save_game` stores the rest.
    pub async fn create_game(
        &mut self,
        place: Place,
        terms: Terms,
        users: BySeat<Option<UserId>>,
        now: Timestamp,
    ) -> Result<Game> {
        let id: GameId = sqlx::query_scalar_with(
            "INSERT INTO games
                 (scope, in_server, bot_present, opposition, pace, rated, rules, rounds, side, position, private,
                  language, tournament, arena, quick, created_at)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id",
            args! {
                place.scope, place.in_server, place.bot_present, Text(Opposition::from(terms.mode)),
                terms.mode.pace().map(Text), terms.mode.is_rated(), Text(terms.rules),
                terms.rounds, Text(terms.side), terms.position.map(|position| position.to_string()),
                terms.private, terms.language, terms.tournament, terms.arena, terms.quick, now,
            },
        )
        .fetch_one(self.conn())
        .await?;
        sqlx::query("INSERT INTO boards (game, channel) VALUES (?, ?)")
            .bind(id)
            .bind(place.channel)
            .execute(self.conn())
            .await?;
        Ok(Game::new(id, place, terms, users, now))
    }

    /// Writes what differs from `before`, which is `None` for a new game, and updates the display version.
    pub async fn save_game(
        &mut self,
        before: Option<&Game>,
        game: &mut Game,
        now: Timestamp,
    ) -> Result<()> {
        let is_revised = before.is_none_or(|old| game.update_display_version(old));
        let status = ChangingColumns::of(game);
        if before.is_none_or(|old| ChangingColumns::of(old) != status) {
            let owes_board = is_revised && !game.terms.private;
            self.save_status(game.id, status, owes_board.then(|| now + SYNC_DELAY))
                .await?;
        }
        for seat in Seat::BOTH {
            let unchanged =
                |old: &Game| old.seats[seat] == game.seats[seat] && old.phase == game.phase;
            if !before.is_some_and(unchanged) {
                self.save_seat(game, seat).await?;
            }
        }
        self.save_rounds(before, game).await
    }

    /// Cancels the player's pending notices of how games in this channel ended.
    pub async fn cancel_result_notices(&mut self, user: UserId, place: Place) -> Result<()> {
        sqlx::query_with(
            "UPDATE seats SET notice = NULL, notice_due = NULL
             WHERE player = ? AND scope = ? AND open = 0 AND notice IN ('result', 'declined')
               AND (SELECT channel FROM boards WHERE game = seats.game) = ?",
            args![user, place.scope, place.channel],
        )
        .run(self)
        .await
    }

    async fn save_status(
        &mut self,
        id: GameId,
        status: ChangingColumns,
        board_due: Option<Timestamp>,
    ) -> Result<()> {
        sqlx::query_with(
            "UPDATE games SET bot_present = ?, phase = ?, offer = ?, offer_by = ?, offer_declined = ?,
                 deadline_at = ?, warning_at = ?, turn_began_at = ?, over_daily_limit = ?,
                 computer_owes = ?, sequel = ?, version = ?, revision = ?
             WHERE id = ?;
             UPDATE boards SET due_at = coalesce(?, due_at) WHERE game = ?",
            args! {
                status.bot_present, Text(status.phase), status.offer.map(|offer| Text(offer.kind)),
                status.offer.map(|offer| Text(offer.by)),
                status.offer.is_some_and(|offer| offer.declined),
                status.deadline.map(|deadline| deadline.at),
                status.deadline.and_then(|deadline| deadline.warning_at), status.turn_began_at,
                status.over_daily_limit, status.computer_owes, status.next_game,
                status.move_version, status.display_version, id, board_due, id,
            },
        )
        .run(self).await
    }

    async fn save_seat(&mut self, game: &Game, seat: Seat) -> Result<()> {
        let occupant = &game.seats[seat];
        sqlx::query_with(
            "INSERT INTO seats (game, seat, player, scope, open, active_at, notice, notice_due, asked, next_draw_offer,
                                last_channel, time_left, time_spent, spent_until, clock_runs, warned, ready)
             VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15, ?16, ?17)
             ON CONFLICT DO UPDATE
             SET player = ?3, open = ?5, active_at = ?6, notice = ?7, notice_due = ?8, asked = ?9,
                 next_draw_offer = ?10, last_channel = ?11,
                 time_left = ?12, time_spent = ?13, spent_until = ?14, clock_runs = ?15, warned = ?16,
                 ready = ?17",
            args! {
                game.id, Text(seat), occupant.user, game.scope, game.is_open(), occupant.active_at,
                occupant.notice.map(|notice| Text(notice.kind)),
                occupant.notice.map(|notice| notice.due), Text(occupant.asked.clone()),
                occupant.next_draw_offer as i64, occupant.last_channel,
                occupant.clock.map(|clock| Millis(clock.left)),
                occupant.clock.map(|clock| Millis(clock.spent)),
                occupant.clock.map(|clock| clock.spent_until),
                occupant.clock.map(|clock| clock.runs), occupant.clock.map(|clock| clock.warned),
                occupant.ready,
            },
        )
        .run(self).await
    }
}
