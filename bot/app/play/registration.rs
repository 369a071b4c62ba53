//! Remembering where the commands are registered, so that they can be removed when that changes.

use super::{GameService, Result};
use crate::basics::{Registered, Scope};

impl GameService {
    pub async fn registered(&self) -> Result<Registered> {
        Ok(self.store.glance().await?.registered().await?)
    }

    pub async fn record_registration(&self, server: Option<Scope>) -> Result<()> {
        let mut db = self.store.write().await?;
        db.save_registration(server).await?;
        Ok(db.commit().await?)
    }
}
