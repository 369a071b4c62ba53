//! What those who manage a server may do.

use super::club::schedule_all;
use super::game::find::game_in;
use super::game::save::save;
use super::{AdminService, Result};
use crate::basics::{GameId, RoleId, Scope};
use crate::game::{Caller, Closure, Phase, Refusal};
use crate::lists::GameSummary;
use crate::settings::{ServerChange, ServerSettings};
use crate::tournament::Replay;

/// The admin actions of a caller whose permission has been checked.
pub struct Admin<'a> {
    service: &'a AdminService,
    caller: &'a Caller,
    server: Scope,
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

    /// Stops the game. Like `void`, it returns what became of the game's pairing, if it has one.
    pub async fn end(&self, id: GameId) -> Result<Option<Replay>> {
        let (mut db, now) = (self.service.store.write().await?, self.service.clock.now());
        let before = game_in(&mut db, id, self.server).await?;
        if let Phase::Over(closure) = before.phase {
            return Err(Refusal::GameOver(closure).into());
        }
        let mut game = before.clone();
        game.stop(Closure::EndedByAdmin, now);
        let replay = save(&mut db, &before, &mut game, now).await?;
        db.commit().await?;
        Ok(replay)
    }

    pub async fn void(&self, id: GameId) -> Result<Option<Replay>> {
        let mut db = self.service.store.write().await?;
        let before = game_in(&mut db, id, self.server).await?;
        let mut game = before.clone();
        if !game.void() {
            return Err(Refusal::NothingToVoid.into());
        }
        let replay = save(&mut db, &before, &mut game, self.service.clock.now()).await?;
        db.commit().await?;
        Ok(replay)
    }

    pub async fn reset_leaderboard(&self) -> Result<()> {
        let mut db = self.service.store.write().await?;
        db.reset_leaderboard(self.server).await?;
        Ok(db.commit().await?)
    }

    /// Lists the server's open (or else scored) games that match `typed` and that the caller can see.
    pub async fn games(&self, open: bool, typed: &str) -> Result<Vec<GameSummary>> {
        let (service, caller) = (self.service, self.caller);
        let mut db = service.store.read().await?;
        let found = db.server_games(self.server, open, typed).await?;
        drop(db);
        let channels = found.iter().map(|(_, channel)| *channel).collect();
        let visible = service.visibility.visible_channels(caller, channels).await;
        let is_seen = |(game, channel): &(GameSummary, _)| {
            visible.contains(channel) || game.users.0.contains(&Some(caller.user))
        };
        Ok(found
            .into_iter()
            .filter(is_seen)
            .map(|(game, _)| game)
            .collect())
    }
}
