//! What those who manage a server may do.

use super::club::schedule_all;
use super::moderation::log;
use super::{AdminService, Result};
use crate::basics::{RoleId, Scope};
use crate::game::{Caller, Refusal};
use crate::lists::Paged;
use crate::moderation::{LogAction, LogFilter, LogLine};
use crate::settings::{ServerChange, ServerSettings};

/// The admin actions of a caller whose permission has been checked.
pub struct Admin<'a> {
    pub(super) service: &'a AdminService,
    pub(super) caller: &'a Caller,
    pub(super) server: Scope,
}

impl AdminService {
    /// Checks the permission here too, since a server can override Discord's hiding of the command.
    pub fn authorize<'a>(&'a self, caller: &'a Caller) -> Result<Admin<'a>> {
        if caller.manages_server && caller.place.in_server {
            Ok(Admin {
                service: self,
                caller,
                server: caller.place.scope,
            })
        } else {
            Err(Refusal::NotAdmin.into())
        }
    }
}

impl Admin<'_> {
    pub async fn change_settings(&self, change: ServerChange) -> Result<ServerSettings> {
        let mut db = self.service.store.write().await?;
        let old = db.server_settings(self.server).await?;
        let new = change.applied_to(old);
        if new != old {
            db.save_server_settings(self.server, new).await?;
        }
        schedule_all(&mut db, self.server, self.service.clock.now()).await?;
        db.commit().await?;
        self.service.settings.languages.servers.remove(&self.server);
        Ok(new)
    }

    /// Marks the role as safe to give: the bot `made` it, or else this manager vouches for it.
    pub async fn trust_role(&self, role: RoleId, made: bool) -> Result<()> {
        let mut db = self.service.store.write().await?;
        db.trust_role(self.server, role, made).await?;
        Ok(db.commit().await?)
    }

    /// Schedules an immediate retry of the posts and the role that Discord refused.
    pub async fn retry_server_jobs(&self) -> Result<()> {
        let mut db = self.service.store.write().await?;
        db.unconfirm_roles(self.server).await?;
        schedule_all(&mut db, self.server, self.service.clock.now()).await?;
        Ok(db.commit().await?)
    }

    pub async fn reset_leaderboard(&self) -> Result<()> {
        let (mut db, now) = (self.service.store.write().await?, self.service.clock.now());
        db.reset_leaderboard(self.server).await?;
        log(&mut db, self.caller, LogAction::Reset, now).await?;
        Ok(db.commit().await?)
    }

    pub async fn log(&self, page: u32) -> Result<Paged<LogLine>> {
        let mut db = self.service.store.read().await?;
        Ok(db.log_page(self.server, LogFilter::All, page).await?)
    }
}
