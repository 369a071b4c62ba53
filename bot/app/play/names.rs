//! Keeping stored names current.

use super::{GameService, Result};
use crate::game::Caller;

impl GameService {
    /// Stores nothing about somebody who is not stored already.
    pub async fn refresh_name(&self, caller: &Caller) -> Result<()> {
        let (user, scope) = (caller.user, caller.place.scope);
        let stored = self.store.glance().await?.name(user, scope).await?;
        if stored.is_none_or(|name| name == caller.name) {
            return Ok(());
        }
        let mut db = self.store.write().await?;
        db.rename(user, scope, &caller.name).await?;
        Ok(db.commit().await?)
    }
}
