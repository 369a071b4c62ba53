//! Handing over a person's data, and deleting it.

use serde_json::Value;

use super::results::save;
use super::{Host, Result};
use crate::game::{Extent, UserId};

impl Host {
    pub async fn export(&self, user: UserId) -> Result<Value> {
        Ok(self.store.read().await?.export(user).await?)
    }

    /// Open games are resigned first, so that no opponent is left waiting or robbed of a win.
    pub async fn forget(&self, user: UserId) -> Result<()> {
        let mut db = self.store.write().await?;
        for id in db.open_games_anywhere(user).await? {
            let Some(before) = db.game(id).await? else {
                continue;
            };
            let (mut game, moment) = (before.clone(), self.surroundings.moment());
            if let Some(seat) = game.seat_of(user) {
                game.resign(seat, Extent::Match, moment)?;
                save(&mut db, &before, &mut game, moment.now).await?;
            }
        }
        db.forget(user).await?;
        db.commit().await?;
        if let Err(error) = self.store.flush_log().await {
            tracing::warn!(%error, "deleted data stays in the database's log until its next checkpoint");
        }
        Ok(())
    }
}
