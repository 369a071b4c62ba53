//! Deadlines, and the work that comes due without a click.

use std::time::Duration;

use super::results::save;
use super::{Host, Result};
use crate::game::GameId;

/// A shift this small is not worth an edit of every board.
const NOTICEABLE: Duration = Duration::from_mins(2);

/// Games that need something done.
pub struct Due {
    pub alarms: Vec<GameId>,
    pub computer: Vec<GameId>,
    pub showings: Vec<GameId>,
}

impl Host {
    pub async fn due(&self) -> Result<Due> {
        let (mut db, now) = (self.store.read().await?, self.now());
        Ok(Due {
            alarms: db.alarms_due(now).await?,
            computer: db.awaiting_computer().await?,
            showings: db.showings_due(now).await?,
        })
    }

    /// Warns, or ends the game on time; unless a move got in first.
    pub async fn sound_alarm(&self, id: GameId) -> Result<()> {
        let (mut db, now) = (self.store.write().await?, self.now());
        let Some(before) = db.game(id).await? else {
            return Ok(());
        };
        let mut game = before.clone();
        game.keep_time(now);
        save(&mut db, &before, &mut game, now).await?;
        Ok(db.commit().await?)
    }

    /// Records that players can reach the bot now.
    pub async fn mark_alive(&self) -> Result<()> {
        let mut db = self.store.write().await?;
        db.mark_alive(self.now()).await?;
        Ok(db.commit().await?)
    }

    /// Takes up where the last run left off.
    pub async fn wake_up(&self) -> Result<()> {
        let (mut db, now) = (self.store.write().await?, self.now());
        let alive = db.last_alive().await?;
        db.hasten_boards(now).await?;
        db.commit().await?;
        self.make_up_for(alive.map_or(Duration::ZERO, |alive| now.since(alive)))
            .await
    }

    /// Gives players back the time in which they could not move.
    pub async fn make_up_for(&self, downtime: Duration) -> Result<()> {
        let (mut db, now) = (self.store.write().await?, self.now());
        db.postpone_deadlines(downtime).await?;
        if downtime >= NOTICEABLE {
            db.redraw_deadlines(now).await?;
        }
        db.mark_alive(now).await?;
        Ok(db.commit().await?)
    }
}
