//! Choosing the language for a player or a server.

use quick_cache::sync::Cache;

use crate::basics::{Scope, UserId};
use crate::game::Caller;
use crate::language::Language;
use crate::play::{Error, Result, SettingsService};
use crate::store::StoredLanguage;

const CACHE_CAPACITY: usize = 4096;

/// A cache that saves each click a query. Code that commits a language change must evict the entry.
pub struct Languages {
    /// A player's absence is not cached, since they may be stored at any moment.
    pub players: Cache<UserId, StoredLanguage>,
    pub servers: Cache<Scope, StoredLanguage>,
}

impl Default for Languages {
    fn default() -> Self {
        Self {
            players: Cache::new(CACHE_CAPACITY),
            servers: Cache::new(CACHE_CAPACITY),
        }
    }
}

impl SettingsService {
    /// Overrides Discord's locales with the player's and the server's language settings.
    pub async fn apply_language_settings(&self, caller: &mut Caller) -> Result<()> {
        let own = self.player_language(caller.user).await?;
        caller.language = own.and_then(|it| it.setting).unwrap_or(caller.language);
        caller.public_language = match caller.locales.server {
            Some(locale) => {
                let server = self.stored_server_language(caller.place.scope).await?;
                server.setting.unwrap_or(locale)
            }
            None => caller.language,
        };
        Ok(())
    }

    /// Returns the language for a DM, or `None` for somebody who has never used the bot.
    pub async fn language_of(&self, user: UserId) -> Result<Option<Language>> {
        let stored = self.player_language(user).await?;
        Ok(stored.and_then(StoredLanguage::in_force))
    }

    /// Returns the language for a post that answers no interaction.
    pub async fn server_language(&self, server: Scope) -> Result<Language> {
        let stored = self.stored_server_language(server).await?;
        Ok(stored.in_force().unwrap_or_default())
    }

    /// Updates the caller's stored locale, but only if the caller is already stored.
    pub async fn record_client_locale(&self, caller: &Caller) -> Result<()> {
        let (user, locale) = (caller.user, caller.locales.client);
        let stored = self.player_language(user).await?;
        if stored.is_some_and(|stored| stored.locale != Some(locale)) {
            let mut db = self.store.write().await?;
            db.save_player_locale(user, locale).await?;
            db.commit_batched().await?;
            self.languages.players.remove(&user);
        }
        Ok(())
    }

    pub async fn record_server_locale(&self, caller: &Caller) -> Result<()> {
        let server = caller.place.scope;
        let Some(locale) = caller.locales.server.filter(|_| caller.place.bot_present) else {
            return Ok(());
        };
        let stored = self.stored_server_language(server).await?;
        if stored.locale.unwrap_or_default() != locale {
            let mut db = self.store.write().await?;
            db.save_server_locale(server, locale).await?;
            db.commit().await?;
            self.languages.servers.remove(&server);
        }
        Ok(())
    }

    async fn player_language(&self, user: UserId) -> Result<Option<StoredLanguage>> {
        let guard = match self.languages.players.get_value_or_guard_async(&user).await {
            Ok(known) => return Ok(Some(known)),
            Err(guard) => guard,
        };
        let stored = self
            .store
            .read_latest()
            .await?
            .player_language(user)
            .await?;
        // The insert fails if a change evicted the entry meanwhile.
        _ = stored.map(|stored| guard.insert(stored));
        Ok(stored)
    }

    async fn stored_server_language(&self, server: Scope) -> Result<StoredLanguage> {
        let read = async {
            Ok::<_, Error>(
                self.store
                    .read_latest()
                    .await?
                    .server_language(server)
                    .await?,
            )
        };
        self.languages
            .servers
            .get_or_insert_async(&server, read)
            .await
    }
}
