//! Exporting and deleting a person's data.

pub(super) mod export;

use super::game::save::save;
use super::game::start::CHALLENGE_PAUSE;
use super::tournament::manage::leave_tournaments;
use super::{Dependencies, PrivacyService, Result};
use crate::basics::{Moment, UserId};
use crate::schedule::ServerJob;
use crate::store::{Store, Writer};

impl PrivacyService {
    pub async fn delete_player(&self, user: UserId) -> Result<()> {
        let mut db = self.store.write().await?;
        delete(&mut db, user, self.dependencies.moment()).await?;
        db.record_deletion(user).await?;
        db.commit().await?;
        self.settings.languages.players.remove(&user);
        self.store.save_restore_record().await;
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

/// Deletes the players whom a restore brought back. It must run before anybody is served.
pub async fn repeat_missed_deletions(store: &Store, dependencies: &Dependencies) -> Result<()> {
    let Some(players) = store.read().await?.players_to_delete_again().await? else {
        return Ok(());
    };
    let mut db = store.write().await?;
    for &user in &players {
        delete(&mut db, user, dependencies.moment()).await?;
    }
    db.mark_missed_deletions_made().await?;
    db.commit().await?;
    store.clear_wal().await;
    let players = players.len();
    tracing::info!(
        players,
        "deleted again those who deleted their data after the backup"
    );
    Ok(())
}

async fn delete(db: &mut Writer, user: UserId, moment: Moment) -> Result<()> {
    leave_tournaments(db, user, moment.now).await?;
    close_games_of(db, user, moment).await?;
    db.keep_limits_of(user, CHALLENGE_PAUSE, moment.now).await?;
    db.delete_player(user).await?;
    for server in db.servers_with_role_of(user).await? {
        db.plan(server, ServerJob::ChampionRole, Some(moment.now), 0)
            .await?;
    }
    Ok(db.request_wal_clearing().await?)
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
