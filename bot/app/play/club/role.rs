//! Who should have the champion's role, and the record of giving and taking it.

use crate::basics::{RoleId, Scope};
use crate::club::{Holder, Obstacle, RoleMove, RoleRemoval};
use crate::play::{ClubService, Result};
use crate::store::{self, Reader};

impl ClubService {
    pub async fn role_move(&self, server: Scope) -> Result<RoleMove> {
        let mut db = self.store.read().await?;
        Ok(role_move(&mut db, server).await?)
    }

    /// Whether the bot made the role, or a manager vouched for it.
    pub async fn is_role_trusted(&self, server: Scope, role: RoleId) -> Result<bool> {
        let mut db = self.store.read().await?;
        Ok(db.is_role_trusted(server, role).await?)
    }

    pub async fn own_role(&self, server: Scope) -> Result<Option<RoleId>> {
        Ok(self.store.read().await?.own_role(server).await?)
    }

    /// Records the holder before the role is given, so that a crash leaves no holder unrecorded. Returns
    /// whether they should still get the role.
    pub async fn begin_role_grant(&self, server: Scope, holder: Holder) -> Result<bool> {
        let mut db = self.store.write().await?;
        if role_move(&mut db, server).await?.give != Some(holder) {
            return Ok(false);
        }
        db.save_holder(server, holder, false, None).await?;
        db.commit_batched().await?;
        Ok(true)
    }

    pub async fn record_role_grant(
        &self,
        server: Scope,
        holder: Holder,
        obstacle: Option<Obstacle>,
    ) -> Result<()> {
        let mut db = self.store.write().await?;
        db.save_holder(server, holder, obstacle.is_none(), obstacle)
            .await?;
        Ok(db.commit_batched().await?)
    }

    /// The id of somebody who has deleted their data is kept only while the bot could still take the role.
    pub async fn record_removal(
        &self,
        server: Scope,
        holder: Holder,
        removal: RoleRemoval,
    ) -> Result<()> {
        let mut db = self.store.write().await?;
        let is_deleted = db.is_deleted(holder.player).await?;
        if removal == RoleRemoval::BotRemoved && !is_deleted {
            return Ok(());
        }
        db.drop_holder(server, holder).await?;
        if is_deleted {
            db.request_wal_clearing().await?;
        }
        db.commit().await?;
        if is_deleted {
            self.store.clear_wal().await;
        }
        Ok(())
    }

    /// Returns why Discord refused the last attempt to give the champion the role.
    pub async fn last_role_obstacle(&self, server: Scope) -> Result<Option<Obstacle>> {
        let mut db = self.store.read().await?;
        match role_move(&mut db, server).await?.give {
            Some(holder) => Ok(db.role_obstacle(server, holder).await?),
            None => Ok(None),
        }
    }
}

pub(super) async fn role_move(db: &mut Reader, server: Scope) -> store::Result<RoleMove> {
    let role = db.server_settings(server).await?.champion_role;
    let wanted = role.zip(db.champion(server).await?);
    let wanted = wanted.map(|(role, player)| Holder { role, player });
    Ok(RoleMove::toward(wanted, &db.role_holders(server).await?))
}
