//! What moderators may do. A manager may do all of it, also to their own games and to other managers.

mod bars;
pub(super) mod checks;
mod games;

use super::club::schedule_all;
use super::{AdminService, Result};
use crate::basics::{Scope, Timestamp, UserId};
use crate::game::{Caller, ModerationRefusal};
use crate::moderation::LogAction;
use crate::store::{Reader, Writer};
use crate::tournament::{Seed, Tournament};

/// The actions of a caller who has been checked to be a moderator or a manager.
pub struct Moderator<'a> {
    service: &'a AdminService,
    caller: &'a Caller,
    server: Scope,
}

impl AdminService {
    /// Checks the permission here, since Discord shows a role either all of the command or none of it.
    pub async fn authorize_moderator<'a>(&'a self, caller: &'a Caller) -> Result<Moderator<'a>> {
        match caller.place.in_server && (caller.manages_server || self.moderates(caller).await?) {
            true => Ok(Moderator {
                service: self,
                caller,
                server: caller.place.scope,
            }),
            false => Err(ModerationRefusal::NotModerator.into()),
        }
    }

    /// A permission that only the caller's channel grants gives no power over the whole server.
    async fn moderates(&self, caller: &Caller) -> Result<bool> {
        if !caller.moderates {
            return Ok(false);
        }
        let answer = self.visibility.channel_access.moderates_server(caller);
        Ok(answer.await.ok_or(ModerationRefusal::ManagersUnknown)?)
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

    async fn check_not_entrant(&self, db: &mut Reader, tournament: &Tournament) -> Result<()> {
        let caller = self.caller;
        match !caller.manages_server && place_in(db, tournament, caller.user).await?.is_some() {
            true => Err(ModerationRefusal::OwnTournament.into()),
            false => Ok(()),
        }
    }
}

/// One who has deleted their data still holds their place.
async fn place_in(db: &mut Reader, tournament: &Tournament, user: UserId) -> Result<Option<Seed>> {
    let kept = db.kept_place(user, tournament.id).await?;
    Ok(tournament.seed_of(user).or(kept))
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
