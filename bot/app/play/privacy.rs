//! Deleting a person's data.

use super::results::save;
use super::{Host, Result};
use crate::game::{Extent, UserId};

impl Host {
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
        db.owe_log_clearing().await?;
        db.commit().await?;
        self.store.clear_log().await;
        Ok(())
    }
}
