//! What moderators may do. A manager may do all of it, also to their own games and to other managers.

mod bars;
pub(super) mod checks;
mod games;

use super::club::schedule_all;
use super::{AdminService, Result};
use crate::basics::{Scope, Timestamp, UserId};
use crate::game::{Caller, ModerationRefusal};
use crate::moderation::LogAction;
use crate::store::Writer;

/// The actions of a caller who has been checked to be a moderator or a manager.
pub struct Moderator<'a> {
    service: &'a AdminService,
    caller: &'a Caller,
    server: Scope,
}

impl AdminService {
    /// Checks the permission here, since Discord shows a role either all of the command or none of it.
    pub fn authorize_moderator<'a>(&'a self, caller: &'a Caller) -> Result<Moderator<'a>> {
        match caller.place.in_server && (caller.moderates || caller.manages_server) {
            true => Ok(Moderator {
                service: self,
                caller,
                server: caller.place.scope,
            }),
            false => Err(ModerationRefusal::NotModerator.into()),
        }
    }
}

impl Moderator<'_> {
    /// Refuses a moderator who would act on themselves, with `if_own`, or on a manager.
    async fn check_may_act_on(
        &self,
        members: Vec<UserId>,
        if_own: ModerationRefusal,
    ) -> Result<()> {
        if self.caller.manages_server {
            return Ok(());
        }
        if members.contains(&self.caller.user) {
            return Err(if_own.into());
        }
        let access = &self.service.visibility.channel_access;
        match access.has_manager(self.server, members).await {
            Some(false) => Ok(()),
            Some(true) => Err(ModerationRefusal::OnManager.into()),
            None => Err(ModerationRefusal::ManagersUnknown.into()),
        }
    }
}

/// Adds what the caller has just done to their server's log.
pub(super) async fn log(
    db: &mut Writer,
    caller: &Caller,
    action: LogAction,
    now: Timestamp,
) -> Result<()> {
    let server = caller.place.scope;
    db.upsert_member(caller.user, server, &caller.name).await?;
    db.log((server, caller.user), action, now).await?;
    Ok(schedule_all(db, server, now).await?)
}
