//! A player's settings.

use super::{GameService, Result};
use crate::basics::UserId;
use crate::game::{Settings, SettingsChange};

impl GameService {
    pub async fn settings(&self, user: UserId) -> Result<Settings> {
        Ok(self.store.read().await?.settings(user).await?)
    }

    pub async fn change_settings(&self, user: UserId, change: SettingsChange) -> Result<Settings> {
        if change.is_empty() {
            return self.settings(user).await;
        }
        let mut db = self.store.write().await?;
        let settings = change.applied_to(db.settings(user).await?);
        db.save_settings(user, settings).await?;
        db.commit().await?;
        self.languages.players.remove(&user);
        Ok(settings)
    }
}
