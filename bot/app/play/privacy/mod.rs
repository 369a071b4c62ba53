//! Exporting and deleting a person's data.

pub(super) mod export;

use super::game::save::save;
use super::game::start::CHALLENGE_PAUSE;
use super::tournament::manage::leave_tournaments;
use super::{PrivacyService, Result};
use crate::basics::{Moment, UserId};
use crate::schedule::ServerJob;
use crate::store::Writer;

impl PrivacyService {
    pub async fn delete_player(&self, user: UserId) -> Result<()> {
        let mut db = self.store.write().await?;
        leave_tournaments(&mut db, user, self.dependencies.now()).await?;
        close_games_of(&mut db, user, self.dependencies.moment()).await?;
        db.keep_limits_of(user, CHALLENGE_PAUSE, self.dependencies.now())
            .await?;
        db.delete_player(user).await?;
        for server in db.servers_with_role_of(user).await? {
            db.plan(
                server,
                ServerJob::ChampionRole,
                Some(self.dependencies.now()),
                0,
            )
            .await?;
        }
        db.request_wal_clearing().await?;
        db.commit().await?;
        self.settings.languages.players.remove(&user);
        self.store.clear_wal().await;
        Ok(())
    }

    /// Removes the hashes of deleted players whose limits have ended.
    pub async fn remove_ended_limits(&self) -> Result<()> {
        let mut db = self.store.read_latest().await?;
        if !db.has_ended_limits(self.dependencies.now()).await? {
            return Ok(());
        }
        drop(db);
        let mut db = self.store.write().await?;
        db.remove_ended_limits(self.dependencies.now()).await?;
        db.request_wal_clearing().await?;
        db.commit().await?;
        self.store.clear_wal().await;
        Ok(())
    }
}

/// Resigns or withdraws from everything open, so that no opponent is left waiting or loses a win.
async fn close_games_of(db: &mut Writer, user: UserId, moment: Moment) -> Result<()> {
    for id in db.unsettled_games(user).await? {
        let Some(before) = db.game(id).await? else {
            continue;
        };
        let mut game = before.clone();
        if let Some(seat) = game.seat_of(user) {
            game.resign_or_withdraw(seat, moment)?;
            save(db, &before, &mut game, moment.now).await?;
        }
    }
    Ok(())
}
