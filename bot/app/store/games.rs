//! Saving a game with its seats.

use std::time::Duration;

use super::columns::{Millis, Text};
use super::{Result, Statement, Writer};
use crate::basics::{GameId, Place, Timestamp, UserId};
use crate::game::{BySeat, Deadline, Game, Offer, Phase, Seat, Terms};
use crate::records::Opposition;

/// Whoever commits a change normally shows it too; the background steps in only after this long.
pub const SHOWING_GRACE: Duration = Duration::from_secs(2);

/// The columns of a game that change.
#[derive(PartialEq)]
struct Status {
    bot_present: bool,
    phase: Phase,
    offer: Option<Offer>,
    deadline: Option<Deadline>,
    turn_began_at: Timestamp,
    over_daily_limit: bool,
    computer_owes: bool,
    sequel: Option<GameId>,
    move_version: u32,
    display_version: u32,
}

impl Status {
    fn of(game: &Game) -> Self {
        Self {
            bot_present: game.bot_present,
            phase: game.phase,
            offer: game.offer,
            deadline: game.deadline,
            turn_began_at: game.turn_began_at,
            over_daily_limit: game.over_daily_limit,
            computer_owes: game.computer_task().is_some(),
            sequel: game.sequel,
            move_version: game.move_version,
            display_version: game.display_version,
        }
    }
}

impl Writer {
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
                 (scope, in_server, bot_present, opposition, pace, rated, rules, rounds, side, position, private,
                  language, tournament, created_at)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id",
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
        .bind(terms.position.map(|position| position.to_string()))
        .bind(terms.private)
        .bind(terms.language)
        .bind(terms.tournament)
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

    /// Writes what differs from `before`, which is `None` for a new game, and updates the display version.
    pub async fn save_game(
        &mut self,
        before: Option<&Game>,
        game: &mut Game,
        now: Timestamp,
    ) -> Result<()> {
        let is_revised = before.is_none_or(|old| game.update_display_version(old));
        let status = Status::of(game);
        if before.is_none_or(|old| Status::of(old) != status) {
            let owes_board = is_revised && !game.terms.private;
            self.save_status(game.id, status, owes_board.then(|| now + SHOWING_GRACE))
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

    /// Calls off the player's notices of how games in this channel ended.
    pub async fn drop_news_of_finished_games(&mut self, user: UserId, place: Place) -> Result<()> {
        sqlx::query(
            "UPDATE seats SET notice = NULL, notice_due = NULL
             WHERE player = ? AND scope = ? AND open = 0 AND notice IN ('result', 'declined')
               AND (SELECT channel FROM boards WHERE game = seats.game) = ?",
        )
        .bind(user)
        .bind(place.scope)
        .bind(place.channel)
        .run(self)
        .await
    }

    async fn save_status(
        &mut self,
        id: GameId,
        status: Status,
        board_due: Option<Timestamp>,
    ) -> Result<()> {
        sqlx::query(
            "UPDATE games SET bot_present = ?, phase = ?, offer = ?, offer_by = ?, offer_declined = ?,
                 deadline_at = ?, warning_at = ?, turn_began_at = ?, over_daily_limit = ?,
                 computer_owes = ?, sequel = ?, version = ?, revision = ?
             WHERE id = ?;
             UPDATE boards SET due_at = coalesce(?, due_at) WHERE game = ?",
        )
        .bind(status.bot_present)
        .bind(Text(status.phase))
        .bind(status.offer.map(|offer| Text(offer.kind)))
        .bind(status.offer.map(|offer| Text(offer.by)))
        .bind(status.offer.is_some_and(|offer| offer.declined))
        .bind(status.deadline.map(|deadline| deadline.at))
        .bind(status.deadline.and_then(|deadline| deadline.warning_at))
        .bind(status.turn_began_at)
        .bind(status.over_daily_limit)
        .bind(status.computer_owes)
        .bind(status.sequel)
        .bind(status.move_version)
        .bind(status.display_version)
        .bind(id)
        .bind(board_due)
        .bind(id)
        .run(self).await
    }

    async fn save_seat(&mut self, game: &Game, seat: Seat) -> Result<()> {
        let occupant = &game.seats[seat];
        sqlx::query(
            "INSERT INTO seats (game, seat, player, scope, open, active_at, notice, notice_due, asked, next_draw_offer,
                                last_channel, time_left, time_spent, spent_until, clock_runs, warned, ready)
             VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15, ?16, ?17)
             ON CONFLICT DO UPDATE
             SET player = ?3, open = ?5, active_at = ?6, notice = ?7, notice_due = ?8, asked = ?9,
                 next_draw_offer = ?10, last_channel = ?11,
                 time_left = ?12, time_spent = ?13, spent_until = ?14, clock_runs = ?15, warned = ?16,
                 ready = ?17",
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
        .bind(occupant.next_draw_offer as i64)
        .bind(occupant.last_channel)
        .bind(occupant.clock.map(|clock| Millis(clock.left)))
        .bind(occupant.clock.map(|clock| Millis(clock.spent)))
        .bind(occupant.clock.map(|clock| clock.spent_until))
        .bind(occupant.clock.map(|clock| clock.runs))
        .bind(occupant.clock.map(|clock| clock.warned))
        .bind(occupant.ready)
        .run(self).await
    }
}
