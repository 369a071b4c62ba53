//! Asking for alerts, and choosing and recording who is told.

use std::time::Duration;

use super::check_server;
use crate::basics::{GameId, Scope, Timestamp, UserId};
use crate::game::{Caller, Game};
use crate::play::moderation::checks::check_not_barred;
use crate::play::{QuickService, Result};
use crate::posting::{Alert, GameDetails};
use crate::settings::Notify;

impl QuickService {
    pub async fn wants_alerts(&self, caller: &Caller) -> Result<bool> {
        let mut db = self.store.read_latest().await?;
        Ok(db.wants_alerts(caller.user, caller.place.scope).await?)
    }

    pub async fn start_alerts(&self, caller: &Caller) -> Result<()> {
        check_server(caller)?;
        let mut db = self.store.write().await?;
        check_not_barred(&mut db, caller, self.clock.now()).await?;
        db.start_alerts(caller.user, caller.place.scope).await?;
        Ok(db.commit().await?)
    }

    pub async fn stop_alerts(&self, user: UserId, server: Scope) -> Result<()> {
        let mut db = self.store.write().await?;
        db.stop_alerts(user, server).await?;
        Ok(db.commit().await?)
    }

    /// The members to tell, who all see the challenge. It is `None` if Discord does not say who does.
    pub async fn members_to_alert(
        &self,
        details: &GameDetails,
    ) -> Result<Option<Vec<(UserId, Notify)>>> {
        let mut db = self.store.read_latest().await?;
        let mut members = db.members_to_alert(&details.game, self.clock.now()).await?;
        drop(db);
        if members.is_empty() {
            return Ok(Some(members));
        }
        let users = members.iter().map(|&(user, _)| user).collect();
        let place = (details.game.scope, details.posting.channel);
        let seeing = self
            .visibility
            .channel_access
            .members_who_see(place, users)
            .await;
        Ok(seeing.map(|seeing| {
            members.retain(|(user, _)| seeing.contains(user));
            members
        }))
    }

    pub async fn pending_alerts(&self, game: GameId) -> Result<Vec<(Alert, Timestamp)>> {
        Ok(self.store.read_latest().await?.pending_alerts(game).await?)
    }

    /// Records the alert before it is sent. Members who have meanwhile stopped, or been told, are left out.
    pub async fn begin_alert(&self, game: &Game, alert: Alert) -> Result<Option<Alert>> {
        if alert.members().is_empty() {
            return Ok(None);
        }
        let mut db = self.store.write().await?;
        let begun = db.begin_alert(game, alert, self.clock.now()).await?;
        db.commit().await?;
        Ok(begun)
    }

    pub async fn end_alert(&self, game: GameId, alert: &Alert, was_sent: bool) -> Result<()> {
        let mut db = self.store.write().await?;
        db.end_alert(game, alert, was_sent).await?;
        Ok(db.commit().await?)
    }

    /// Ends the challenge's alerts, or retries them after at least `pause`. An alert that is left in doubt
    /// counts as sent.
    pub async fn reschedule_alerts(&self, game: &Game, pause: Option<Duration>) -> Result<()> {
        let (mut db, now) = (self.store.write().await?, self.clock.now());
        // Waiting for as long as the challenge has stood doubles the pause each time.
        let retry_at = pause.map(|pause| now + pause.max(now.since(game.created_at)));
        db.set_alerts_due(game.id, retry_at).await?;
        if retry_at.is_none() {
            for (alert, _) in db.pending_alerts(game.id).await? {
                db.end_alert(game.id, &alert, true).await?;
            }
        }
        Ok(db.commit().await?)
    }
}
