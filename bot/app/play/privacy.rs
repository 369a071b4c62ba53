//! Deleting a person's data.

use super::close_games::close_games_of;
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
}
