//! The process's own use of the database: health checks, backups, and where the commands are registered.

use std::convert::Infallible;

use super::{Result, SystemService};
use crate::basics::{Registered, Scope};
use crate::store::BackupStatus;

impl SystemService {
    pub async fn close(&self) -> Result<()> {
        Ok(self.store.close().await?)
    }

    pub async fn keep_backups(&self) -> Infallible {
        self.store.keep_backups().await
    }

    pub async fn backup_status(&self) -> BackupStatus {
        self.store.backup_status().await
    }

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

    /// Counts the open games, and the boards that await a sync.
    pub async fn workload(&self) -> Result<(i64, i64)> {
        Ok(self.store.read().await?.workload().await?)
    }

    pub async fn registered(&self) -> Result<Registered> {
        Ok(self.store.read_latest().await?.registered().await?)
    }

    pub async fn record_registration(&self, server: Option<Scope>) -> Result<()> {
        let mut db = self.store.write().await?;
        db.save_registration(server).await?;
        Ok(db.commit().await?)
    }
}
