//! What a monitor asks about the database.

use super::{GameService, Result};

impl GameService {
    /// Commits a write that changes nothing.
    pub async fn probe_database(&self) -> Result<()> {
        let mut db = self.store.write().await?;
        db.rewrite_header().await?;
        Ok(db.commit().await?)
    }

    /// Fails if the disk has no room for a move.
    pub async fn probe_disk_space(&self) -> Result<()> {
        let mut db = self.store.write().await?;
        db.write_padding().await?;
        Ok(db.commit().await?)
    }

    /// How many games are open, and how many boards are owed.
    pub async fn workload(&self) -> Result<(i64, i64)> {
        Ok(self.store.read().await?.workload().await?)
    }
}
