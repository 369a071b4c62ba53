//! Deadlines, and the work that comes due without a click.

use std::collections::HashSet;
use std::ops::Range;
use std::time::Duration;

use super::save::save;
use super::{GameService, Result};
use crate::basics::{ChannelId, GameId, Timestamp};
use crate::game::{Due, Game, GameDetails, Posting, Reach, WorkKind};
use crate::store::{SHOWING_GRACE, Writer};

/// A shift this small is not worth an edit of every board.
const NOTICEABLE: Duration = Duration::from_mins(2);

impl GameService {
    /// The most urgent first, and each target once. It leaves out the kinds of work that a channel is `full` of.
    pub async fn due(&self, full: &[(WorkKind, ChannelId)]) -> Result<Vec<Due>> {
        let (mut db, now, mut all) = (self.store.glance().await?, self.now(), Vec::new());
        for kind in WorkKind::most_urgent_first() {
            let skip = full
                .iter()
                .filter(|(of, _)| *of == kind)
                .map(|(_, channel)| *channel);
            all.extend(db.due(kind, now, skip).await?);
        }
        let mut targets = HashSet::new();
        all.retain(|due| targets.insert(due.work.target()));
        Ok(all)
    }

    /// Unless a move got in first.
    pub async fn give_warning(&self, id: GameId) -> Result<()> {
        self.change_game(id, |game, _, now| {
            if game.deadline.is_some_and(|deadline| now < deadline.at) {
                game.keep_time(now);
            }
        })
        .await
    }

    /// Ends the game, if its deadline passed while players are known to have been served.
    pub async fn enforce_deadline(
        &self,
        id: GameId,
        served_until: Timestamp,
        server: Reach,
    ) -> Result<()> {
        self.change_game(id, |game, posting, now| {
            if game
                .deadline
                .is_some_and(|deadline| deadline.at <= served_until)
            {
                game.rule_on_deadline(Reach::of(game, posting, server), now);
            }
        })
        .await
    }

    async fn change_game(
        &self,
        id: GameId,
        change: impl FnOnce(&mut Game, &Posting, Timestamp),
    ) -> Result<()> {
        let (mut db, now) = (self.store.write().await?, self.now());
        let Some(GameDetails {
            game: before,
            posting,
            ..
        }) = db.details_without_records(id).await?
        else {
            return Ok(());
        };
        let mut game = before.clone();
        change(&mut game, &posting, now);
        save(&mut db, &before, &mut game, now).await?;
        Ok(db.commit().await?)
    }

    /// For a change that ends no round. Nobody is about to show it, so a redraw is due at once.
    pub(super) async fn set_clock(
        &self,
        db: &mut Writer,
        id: GameId,
        change: impl FnOnce(&mut Game, Timestamp),
    ) -> Result<()> {
        if let Some(before) = db.game(id).await? {
            let (mut game, now) = (before.clone(), self.now());
            change(&mut game, now);
            db.save_game(Some(&before), &mut game, now - SHOWING_GRACE)
                .await?;
        }
        Ok(())
    }

    /// Records that players could reach the bot at that time.
    pub async fn mark_alive(&self, at: Timestamp) -> Result<()> {
        let mut db = self.store.write().await?;
        db.mark_alive(at).await?;
        Ok(db.commit().await?)
    }

    pub async fn has_deadlines(&self) -> Result<bool> {
        Ok(self.store.glance().await?.has_deadlines().await?)
    }

    /// Gives back the time since the last run, and says until when.
    pub async fn wake_up(&self) -> Result<Timestamp> {
        let (alive, now) = (self.store.glance().await?.last_alive().await?, self.now());
        let downtime = alive.unwrap_or(now)..now;
        self.give_back(&[downtime], now).await?;
        Ok(now)
    }

    /// Gives players back the times, in order, in which they could not move.
    pub async fn give_back(&self, lost: &[Range<Timestamp>], alive_at: Timestamp) -> Result<()> {
        let (mut db, now) = (self.store.write().await?, self.now());
        for span in lost {
            db.postpone_deadlines(span).await?;
        }
        for id in db.rapid_games_in_play().await? {
            self.set_clock(&mut db, id, |game, _| {
                for span in lost {
                    game.give_back(span.start, span.end);
                }
            })
            .await?;
        }
        let total: Duration = lost.iter().map(|span| span.end.since(span.start)).sum();
        if total >= NOTICEABLE {
            db.redraw_deadlines(now).await?;
        }
        db.hasten_boards(now).await?;
        // The next start gives back all the time after this.
        let ends = lost.iter().map(|span| span.end);
        db.mark_alive(ends.fold(alive_at, Timestamp::max)).await?;
        Ok(db.commit().await?)
    }
}
