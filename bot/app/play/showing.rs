//! Loading a game to be shown, and recording what was shown.

use super::{Host, Result};
use crate::game::{GameId, Notice, Posting, Seat, Table, Timestamp};

/// What came of one attempt to show a game.
#[derive(Debug)]
pub struct Showing {
    pub posting: Posting,
    /// The revision that it tried to show.
    pub attempted: u32,
    /// When to try again, if the board is still owed and trying may help.
    pub retry_at: Option<Timestamp>,
    /// The notices dealt with, each with the time to try again if it failed.
    pub notices: Vec<(Seat, Notice, Option<Timestamp>)>,
}

impl Host {
    pub async fn table(&self, id: GameId) -> Result<Option<Table>> {
        Ok(self.store.glance().await?.table(id).await?)
    }

    pub async fn record_showing(&self, id: GameId, showing: &Showing) -> Result<()> {
        let mut db = self.store.write().await?;
        db.save_posting(id, &showing.posting, showing.attempted, showing.retry_at)
            .await?;
        for &(seat, notice, retry_at) in &showing.notices {
            db.settle_notice(id, seat, notice, retry_at).await?;
        }
        Ok(db.commit_at_leisure().await?)
    }
}
