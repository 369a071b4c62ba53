//! Saving and finding tournaments.

use std::collections::{HashMap, HashSet};

use super::rows::outcome_key;
use crate::basics::{ChannelId, Scope, Timestamp, TournamentId, UserId};
use crate::game::Seat;
use crate::store::db::columns::Text;
use crate::store::{Reader, Result, Statement, Writer, args};
use crate::tournament::{
    EntrantStatus, Pairing, Progress, Tournament, TournamentSummary, TournamentTerms,
};

/// How many of a server's tournaments a command can name.
const LISTED: u32 = 1000;

impl Reader {
    /// Lists the server's tournaments: current ones first, then the newest.
    pub async fn tournaments(&mut self, scope: Scope) -> Result<Vec<TournamentSummary>> {
        let rows: Vec<(TournamentId, String, Text<Progress>)> = sqlx::query_as(
            "SELECT id, name, progress FROM tournaments WHERE scope = ?
             ORDER BY progress IN ('open', 'running') DESC, id DESC LIMIT ?",
        )
        .bind(scope)
        .bind(LISTED)
        .fetch_all(self.conn())
        .await?;
        let summary = |(id, name, Text(progress))| TournamentSummary { id, name, progress };
        Ok(rows.into_iter().map(summary).collect())
    }

    /// Lists the open and running tournaments that the user has entered, in every server.
    pub async fn current_tournaments_of(&mut self, user: UserId) -> Result<Vec<TournamentId>> {
        sqlx::query_scalar(
            "SELECT id FROM entrants JOIN tournaments ON id = tournament
             WHERE player = ? AND progress IN ('open', 'running')",
        )
        .bind(user)
        .fetch_all(self.conn())
        .await
    }

    /// The entrants who are in a `rapid` game in the tournament's server, other than one of its own.
    pub async fn busy_entrants(&mut self, tournament: &Tournament) -> Result<HashSet<UserId>> {
        let busy: Vec<UserId> = sqlx::query_scalar_with(
            "SELECT player FROM entrants CROSS JOIN seats USING (player) CROSS JOIN games ON id = game
             WHERE entrants.tournament = ?1 AND seats.scope = ?2 AND open = 1 AND pace = 'rapid'
               AND coalesce(games.tournament != ?1, phase = 'playing')",
            args![tournament.id, tournament.scope],
        )
        .fetch_all(self.conn())
        .await?;
        Ok(busy.into_iter().collect())
    }

    /// The tournaments that the player has won, the latest first.
    pub async fn tournament_titles(
        &mut self,
        user: UserId,
        scope: Scope,
    ) -> Result<Vec<Tournament>> {
        let entered: Vec<TournamentId> = sqlx::query_scalar(
            "SELECT id FROM entrants CROSS JOIN tournaments ON id = tournament
             WHERE player = ? AND scope = ? AND progress = 'finished' ORDER BY id DESC",
        )
        .bind(user)
        .bind(scope)
        .fetch_all(self.conn())
        .await?;
        let is_won = |tournament: &Tournament| {
            let champions = tournament.honours().champions();
            (tournament.seed_of(user)).is_some_and(|seed| champions.contains(&seed))
        };
        let mut titles = Vec::new();
        for id in entered {
            titles.extend(self.tournament(id).await?.filter(is_won));
        }
        Ok(titles)
    }
}

impl Writer {
    /// The tournament's job is not due before `due_at`, since the command's response posts its card.
    pub async fn create_tournament(
        &mut self,
        (scope, channel): (Scope, ChannelId),
        (creator, threads): (UserId, bool),
        terms: TournamentTerms,
        now: Timestamp,
        due_at: Timestamp,
    ) -> Result<Tournament> {
        let id = sqlx::query_scalar_with(
            "INSERT INTO tournaments (scope, channel, creator, name, format, rules, pace, rated, size, starts_at,
                                      created_at, due_at, threads, card_begun_at, language, minutes)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id",
            args! {
                scope, channel, creator, &terms.name, Text(terms.format),
                Text(terms.rules), Text(terms.pace), terms.rated, terms.size as i64,
                terms.starts_at, now, due_at, threads, now, terms.language, terms.minutes,
            },
        )
        .fetch_one(self.conn())
        .await?;
        let new = Tournament::new(id, (scope, channel), creator, terms, now);
        Ok(Tournament { threads, ..new })
    }

    /// Writes what differs from `before`, and makes the card due if it shows any of that. A pending post is
    /// cleared once it is recorded, or once another is needed in its place.
    pub async fn save_tournament(
        &mut self,
        before: &Tournament,
        after: &Tournament,
        now: Timestamp,
    ) -> Result<()> {
        if before == after {
            return Ok(());
        }
        let is_revised = before.progress != after.progress
            || before.has_stopped_repeating() != after.has_stopped_repeating()
            || before.is_closing != after.is_closing
            || before.entrants != after.entrants
            || before.pairings != after.pairings;
        sqlx::query_with(
            "UPDATE tournaments SET card = ?1, progress = ?2, stages = ?3, reminded = ?4, announced = ?5,
                 failing_since = ?6, revision = revision + ?7, due_at = iif(?7, ?8, due_at), threads = ?10,
                 result_post = ?11, told_of_cancellation = ?12, ends_at = ?13, closing = ?14,
                 card_begun_at = iif(card IS ?1, card_begun_at, NULL),
                 announcement_begun_at = iif(
                     (progress, reminded, announced, result_post, told_of_cancellation) IS (?2, ?4, ?5, ?11, ?12),
                     announcement_begun_at, NULL)
             WHERE id = ?9",
            args! {
                after.card, Text(after.progress), after.stages as i64,
                after.reminded.map(|told| told as i64), after.announced, after.failing_since,
                is_revised, now, after.id, after.threads, after.result_post,
                after.told_of_cancellation as i64, after.ends_at, after.is_closing,
            },
        )
        .run(self)
        .await?;
        self.save_series_and_invitation(before, after).await?;
        self.save_entrants(before, after).await?;
        self.save_pairings(before, after).await
    }

    async fn save_entrants(&mut self, before: &Tournament, after: &Tournament) -> Result<()> {
        for (seed, entrant) in after.entrants.iter().enumerate() {
            if before.entrants.get(seed) != Some(entrant) {
                sqlx::query_with(
                    "REPLACE INTO entrants VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                    args! {
                        after.id, seed as i64, entrant.user, !entrant.is_taking_part(),
                        entrant.has_rejoined, entrant.status == EntrantStatus::Removed,
                        entrant.status == EntrantStatus::Paused, entrant.waiting_since,
                    },
                )
                .run(self)
                .await?;
            }
        }
        for &user in after.barred.iter().skip(before.barred.len()) {
            let insert = sqlx::query("INSERT INTO removals VALUES (?, ?)");
            insert.bind(after.id).bind(user).run(self).await?;
        }
        sqlx::query("DELETE FROM entrants WHERE tournament = ? AND seed >= ?")
            .bind(after.id)
            .bind(after.entrants.len() as i64)
            .run(self)
            .await
    }

    async fn save_pairings(&mut self, before: &Tournament, after: &Tournament) -> Result<()> {
        let place = |pairing: &Pairing| (pairing.stage, pairing.slot);
        let mut old: HashMap<_, _> = before.pairings.iter().map(|it| (place(it), it)).collect();
        for new in &after.pairings {
            if old.remove(&place(new)) == Some(new) {
                continue;
            }
            sqlx::query_with(
                "REPLACE INTO pairings VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                args! {
                    after.id, new.stage as i64, new.slot as i64, new.higher as i64,
                    new.lower.map(|seed| seed as i64), new.game, new.outcome.map(outcome_key),
                    new.winner().map(|seed| seed as i64), new.points[Seat::First], new.points[Seat::Second],
                },
            )
            .run(self)
            .await?;
        }
        for (stage, slot) in old.into_keys() {
            sqlx::query_with(
                "DELETE FROM pairings WHERE tournament = ? AND stage = ? AND slot = ?",
                args![after.id, stage as i64, slot as i64],
            )
            .run(self)
            .await?;
        }
        Ok(())
    }
}
