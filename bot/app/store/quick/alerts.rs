//! Who has asked to be told of quick games, and when they were.

use crate::basics::{GameId, Scope, Timestamp, UserId};
use crate::game::{Game, Seat};
use crate::posting::{ALERT_PAUSE, ALERTS_A_CHALLENGE, Alert};
use crate::settings::Notify;
use crate::store::db::columns::Text;
use crate::store::moderation::bars::not_barred;
use crate::store::{Reader, Result, Statement, Writer, args};

/// Picks the rows of the server `?1` whose players want an alert, are not barred, and have had none
/// anywhere since `?2`.
macro_rules! may_be_told {
    () => {
        concat!(
            " server = ?1 AND wanted AND",
            not_barred!(),
            "AND NOT EXISTS (SELECT 1 FROM alerts AS own WHERE own.player = alerts.player AND own.told_at > ?2) "
        )
    };
}

impl Reader {
    pub async fn wants_alerts(&mut self, user: UserId, server: Scope) -> Result<bool> {
        sqlx::query_scalar_with(
            "SELECT count(*) FROM alerts WHERE player = ? AND server = ? AND wanted",
            args![user, server],
        )
        .fetch_one(self.conn())
        .await
    }

    /// Draws the members to tell of this challenge. Any fixed order would leave the same ones out each time.
    pub async fn members_to_alert(
        &mut self,
        game: &Game,
        now: Timestamp,
    ) -> Result<Vec<(UserId, Notify)>> {
        let rows: Vec<(UserId, Text<Notify>)> = sqlx::query_as_with(
            concat!(
                "SELECT * FROM (SELECT player, notify FROM alerts JOIN players ON id = player WHERE",
                may_be_told!(),
                "AND player IS NOT ?3 ORDER BY random() LIMIT ?4) ORDER BY player"
            ),
            args![game.scope, now - ALERT_PAUSE, game.seats[Seat::First].user, ALERTS_A_CHALLENGE],
        )
        .fetch_all(self.conn())
        .await?;
        Ok(rows
            .into_iter()
            .map(|(user, Text(notify))| (user, notify))
            .collect())
    }

    /// The alerts that were begun and whose outcome is unknown, each with the time at which it was begun.
    pub async fn pending_alerts(&mut self, game: GameId) -> Result<Vec<(Alert, Timestamp)>> {
        let rows: Vec<(UserId, bool, Timestamp)> = sqlx::query_as(
            "SELECT player, pending_direct, told_at FROM alerts WHERE pending_game = ? ORDER BY player",
        )
        .bind(game)
        .fetch_all(self.conn())
        .await?;
        let (direct, pinged): (Vec<_>, Vec<_>) = rows.into_iter().partition(|row| row.1);
        let members = pinged.iter().map(|&(user, ..)| user).collect();
        let in_channel = pinged
            .first()
            .map(|&(.., at)| (Alert::InChannel(members), at));
        let direct = direct
            .into_iter()
            .map(|(user, _, at)| (Alert::Direct(user), at));
        Ok(direct.chain(in_channel).collect())
    }
}

impl Writer {
    pub async fn start_alerts(&mut self, user: UserId, server: Scope) -> Result<()> {
        self.add_player(user).await?;
        sqlx::query_with(
            "INSERT INTO alerts (player, server, wanted) VALUES (?, ?, 1) ON CONFLICT DO UPDATE SET wanted = 1",
            args![user, server],
        )
        .run(self)
        .await
    }

    pub async fn stop_alerts(&mut self, user: UserId, server: Scope) -> Result<()> {
        sqlx::query_with(
            "UPDATE alerts SET wanted = 0, pending_game = NULL WHERE player = ? AND server = ?",
            args![user, server],
        )
        .run(self)
        .await
    }

    /// Sets when the challenge's alerts are to be sent, or that none are left.
    pub async fn set_alerts_due(&mut self, game: GameId, at: Option<Timestamp>) -> Result<()> {
        sqlx::query_with(
            "UPDATE boards SET alerts_due_at = ?2 WHERE game = ?1",
            args![game, at],
        )
        .run(self)
        .await
    }

    /// Counts the alert against each of its members who may still be told, and returns it for those.
    pub async fn begin_alert(
        &mut self,
        game: &Game,
        alert: Alert,
        now: Timestamp,
    ) -> Result<Option<Alert>> {
        let (is_direct, mut told) = (matches!(alert, Alert::Direct(_)), Vec::new());
        for &user in alert.members() {
            let update = sqlx::query_with(
                concat!(
                    "UPDATE alerts SET told_at = ?3, pending_game = ?4, pending_direct = ?5 WHERE",
                    may_be_told!(),
                    "AND player = ?6"
                ),
                args![game.scope, now - ALERT_PAUSE, now, game.id, is_direct, user],
            );
            told.extend(update.changes_a_row(self).await?.then_some(user));
        }
        Ok(alert.only_for(told))
    }

    /// Records an alert's outcome. One that was not sent does not count against its members.
    pub async fn end_alert(&mut self, game: GameId, alert: &Alert, was_sent: bool) -> Result<()> {
        for &user in alert.members() {
            sqlx::query_with(
                "UPDATE alerts SET pending_game = NULL, told_at = iif(?, told_at, NULL)
                 WHERE pending_game = ? AND player = ?",
                args![was_sent, game, user],
            )
            .run(self)
            .await?;
        }
        Ok(())
    }
}
