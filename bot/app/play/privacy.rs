//! Deleting a person's data.

use super::close_games::close_games_of;
use super::start::CHALLENGE_PAUSE;
use super::tournaments::leave_tournaments;
use super::{GameService, Result};
use crate::basics::UserId;
use crate::game::ServerWork;

impl GameService {
    /// Open games are resigned first, so that no opponent is left waiting or robbed of a win.
    pub async fn forget(&self, user: UserId) -> Result<()> {
        let mut db = self.store.write().await?;
        leave_tournaments(&mut db, user, self.now()).await?;
        close_games_of(&mut db, user, self.dependencies.moment()).await?;
        db.keep_limits_of(user, CHALLENGE_PAUSE, self.now()).await?;
        db.forget(user).await?;
        for server in db.servers_with_role_of(user).await? {
            db.plan(server, ServerWork::ChampionRole, Some(self.now()), 0)
                .await?;
        }
        db.owe_log_clearing().await?;
        db.commit().await?;
        self.languages.players.remove(&user);
        self.store.clear_log().await;
        Ok(())
    }

    /// Removes the hashes of deleted players whose limits have ended.
    pub async fn remove_ended_limits(&self) -> Result<()> {
        if !self
            .store
            .glance()
            .await?
            .has_ended_limits(self.now())
            .await?
        {
            return Ok(());
        }
        let mut db = self.store.write().await?;
        db.remove_ended_limits(self.now()).await?;
        db.owe_log_clearing().await?;
        db.commit().await?;
        self.store.clear_log().await;
        Ok(())
    }
}
