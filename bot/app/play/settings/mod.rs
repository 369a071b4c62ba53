//! The settings of players and servers, and players' stored names.

pub(super) mod languages;

use super::{Result, SettingsService};
use crate::basics::{RulesChoice, Scope, UserId};
use crate::game::{Caller, Refusal, Setup};
use crate::settings::{ServerSettings, Settings, SettingsChange};

impl SettingsService {
    pub async fn of_player(&self, user: UserId) -> Result<Settings> {
        Ok(self.store.read().await?.settings(user).await?)
    }

    pub async fn change_player(&self, user: UserId, change: SettingsChange) -> Result<Settings> {
        if change.is_empty() {
            return self.of_player(user).await;
        }
        let mut db = self.store.write().await?;
        let settings = change.applied_to(db.settings(user).await?);
        db.save_settings(user, settings).await?;
        db.commit().await?;
        self.languages.players.remove(&user);
        Ok(settings)
    }

    /// Updates the caller's stored name, but only if the caller is already stored.
    pub async fn refresh_name(&self, caller: &Caller) -> Result<()> {
        let (user, scope) = (caller.user, caller.place.scope);
        let stored = self.store.read_latest().await?.name(user, scope).await?;
        if stored.is_none_or(|name| name == caller.name) {
            return Ok(());
        }
        let mut db = self.store.write().await?;
        db.rename(user, scope, &caller.name).await?;
        Ok(db.commit().await?)
    }

    pub async fn of_server(&self, server: Scope) -> Result<ServerSettings> {
        Ok(self
            .store
            .read_latest()
            .await?
            .server_settings(server)
            .await?)
    }

    /// Returns `asked`, else the player's setting, else the server's, else `classic`.
    pub async fn rules_for(
        &self,
        caller: &Caller,
        asked: Option<RulesChoice>,
    ) -> Result<RulesChoice> {
        let mut db = self.store.read().await?;
        let own = db.settings(caller.user).await?.rules;
        let servers = db.server_settings(caller.place.scope).await?;
        Ok(asked.or(own).unwrap_or(servers.rules_in_force()))
    }

    /// Reads the `position` option, under the rule set that the caller would get. `sprint` means `classic`.
    pub async fn read_position(
        &self,
        caller: &Caller,
        text: &str,
        asked: Option<RulesChoice>,
    ) -> Result<Setup> {
        let usual = self.rules_for(caller, None).await?.rule_set();
        let asked = asked.map(RulesChoice::rule_set);
        Ok(Setup::read(text, asked, usual).map_err(Refusal::from)?)
    }
}
