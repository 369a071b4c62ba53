//! Loading a game, with all else that its board shows.

use std::collections::BTreeMap;

use sqlx::Row;

use super::rows;
use crate::basics::{GameId, UserId};
use crate::game::{BySeat, Game, Seat};
use crate::posting::GameDetails;
use crate::records::{Opposition, Tally};
use crate::store::db::columns::{RowExt, Text, corrupt};
use crate::store::posting::posting;
use crate::store::settings::player::profile;
use crate::store::{Reader, Result, args};

impl Reader {
    pub async fn details(&mut self, id: GameId) -> Result<Option<GameDetails>> {
        let Some(mut details) = self.details_without_records(id).await? else {
            return Ok(None);
        };
        self.load_records(&mut details).await?;
        Ok(Some(details))
    }

    /// Adds what the board of a finished round or of a tournament's finished match shows.
    pub async fn load_records(&mut self, details: &mut GameDetails) -> Result<()> {
        let game = &details.game;
        if let Some(id) = game.terms.tournament.filter(|_| !game.is_open())
            && let Some(tournament) = self.tournament(id).await?
            && let Some(pairing) = tournament.pairing_of(game.id)
        {
            details.pairing_winner = tournament.winning_seat(pairing);
            details.arena_points = pairing.points;
            details.arena_goes_on = tournament.is_arena() && tournament.takes_newcomers();
            details.may_rejoin = BySeat::from_fn(|it| tournament.may_rejoin(pairing.seed_in(it)));
        }
        if game.terms.is_pairing() && !game.is_open() {
            for seat in Seat::BOTH {
                details.next_boards[seat] = self.next_board(game, seat).await?;
            }
        }
        if game.rounds.iter().any(|round| round.end.is_some()) {
            for seat in Seat::BOTH {
                if let Some(user) = game.seats[seat].user {
                    details.records[seat] = self.records_by_round(game, user).await?;
                }
            }
            details.rating_changes = self.rating_changes(game.id).await?;
            details.earlier_bests = self.earlier_bests(game).await?;
        }
        Ok(())
    }

    /// Returns the player's tally after each round: the current sums less later results, usually none.
    async fn records_by_round(
        &mut self,
        game: &Game,
        user: UserId,
    ) -> Result<BTreeMap<usize, Tally>> {
        let rows = sqlx::query_with(
            "SELECT number,
                    today.wins - count(*) FILTER (WHERE later.score = 'win') AS wins,
                    today.losses - count(*) FILTER (WHERE later.score = 'loss') AS losses,
                    today.draws - count(*) FILTER (WHERE later.score = 'draw') AS draws
             FROM (SELECT coalesce(sum(wins), 0) AS wins, coalesce(sum(losses), 0) AS losses,
                          coalesce(sum(draws), 0) AS draws
                   FROM scores WHERE player = ?1 AND scope = ?2 AND opposition = ?3 AND NOT assisted) AS today
             CROSS JOIN rounds
             LEFT JOIN entries AS later
               ON later.player = ?1 AND later.scope = ?2 AND later.opposition = ?3 AND NOT later.assisted
              AND later.id > coalesce(
                  (SELECT id FROM entries WHERE game = ?4 AND round = number AND +player = ?1),
                  (SELECT id FROM entries WHERE player = ?1 AND scope = ?2 AND at <= ended_at ORDER BY id DESC LIMIT 1),
                  0)
             WHERE rounds.game = ?4 AND ended_at IS NOT NULL GROUP BY number",
            args! {
                user, game.scope, Text(Opposition::from(game.terms.mode)), game.id,
            },
        )
        .fetch_all(self.conn())
        .await?;
        (rows.iter())
            .map(|row| Ok((row.index("number")?, row.tally()?)))
            .collect()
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
        let details = self.details_without_records(id).await?;
        Ok(details.map(|details| details.game))
    }

    pub async fn details_without_records(&mut self, id: GameId) -> Result<Option<GameDetails>> {
        // This is one query, since each costs more in thread handoffs than in SQLite. It returns the first
        // seat with each round, and then the second seat.
        let rows = sqlx::query(
            "SELECT games.*, boards.*, rounds.*, seats.player, active_at, notice, notice_due, asked, next_draw_offer,
                    time_left, time_spent, spent_until, clock_runs, warned, ready,
                    (SELECT name FROM tournaments WHERE id = games.tournament) AS tournament_name,
                    last_channel, name, colour, players.rules AS own_rules, one_tap, text_board, notify, challenges,
                    danger, tutorial_offered, players.language AS own_language,
                    (SELECT coalesce(sum(wins + losses + draws), 0) FROM scores WHERE player = seats.player)
                        AS rounds_played
             FROM games CROSS JOIN boards ON boards.game = games.id CROSS JOIN seats ON seats.game = games.id
             LEFT JOIN members ON members.player = seats.player AND members.scope = seats.scope
             LEFT JOIN players ON players.id = seats.player
             LEFT JOIN rounds ON rounds.game = games.id AND seat = 'first'
             WHERE games.id = ? ORDER BY seat, number",
        )
        .bind(id)
        .fetch_all(self.conn())
        .await?;
        let [rounds @ .., second] = &rows[..] else {
            return Ok(None);
        };
        let first = rounds.first().ok_or_else(|| corrupt("a seat is missing"))?;
        let terms = rows::terms(first)?;
        let has_begun = first.try_get::<Option<i64>, _>("number")?.is_some();
        let rounds = rounds.iter().filter(|_| has_begun);
        let rounds = rounds.map(|row| rows::round(row, terms.rules.rule_set()));
        let seats = BySeat([rows::seat(first)?, rows::seat(second)?]);
        Ok(Some(GameDetails {
            game: rows::game(first, terms, seats, rounds.collect::<Result<_>>()?)?,
            tournament_name: first.try_get("tournament_name")?,
            pairing_winner: None,
            may_rejoin: BySeat::default(),
            arena_points: BySeat::default(),
            arena_goes_on: false,
            next_boards: BySeat::default(),
            posting: posting(first)?,
            profiles: BySeat([profile(first)?, profile(second)?]),
            records: BySeat::default(),
            rating_changes: Vec::new(),
            earlier_bests: BTreeMap::new(),
        }))
    }
}
