//! Deadlines, and the jobs that come due without a click.

use std::collections::HashSet;
use std::ops::Range;
use std::time::Duration;

use super::game::save::{save, update_game_clock};
use super::tournament::series::skip_missed;
use super::{Result, ScheduleService};
use crate::basics::{ChannelId, GameId, Timestamp};
use crate::game::{Game, Reach};
use crate::posting::Posting;
use crate::schedule::{Due, JobKind};

/// A shift this small is not worth an edit of every board.
const REDRAW_THRESHOLD: Duration = Duration::from_mins(2);

impl ScheduleService {
    /// Lists due jobs, most urgent first and one for each target, skipping the kinds a channel is `full` of.
    pub async fn due_jobs(&self, full: &[(JobKind, ChannelId)]) -> Result<Vec<Due>> {
        let (mut db, now, mut all) = (
            self.store.read_latest().await?,
            self.clock.now(),
            Vec::new(),
        );
        for kind in JobKind::most_urgent_first() {
            let skip = full
                .iter()
                .filter(|(of, _)| *of == kind)
                .map(|(_, channel)| *channel);
            all.extend(db.due(kind, now, skip).await?);
        }
        let mut targets = HashSet::new();
        all.retain(|due| targets.insert(due.job.target()));
        Ok(all)
    }

    /// Queues the warning of a game's deadline, unless a move came first.
    pub async fn queue_deadline_warning(&self, id: GameId) -> Result<()> {
        self.change_game(id, |game, _, now| {
            if game.deadline.is_some_and(|deadline| now < deadline.at) {
                game.run_timers(now);
            }
        })
        .await
    }

    /// Ends the game if its deadline is no later than `served_until`, when the bot was last known reachable.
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
                game.resolve_deadline(Reach::of(game, posting, server), now);
            }
        })
        .await
    }

    async fn change_game(
        &self,
        id: GameId,
        change: impl FnOnce(&mut Game, &Posting, Timestamp),
    ) -> Result<()> {
        let (mut db, now) = (self.store.write().await?, self.clock.now());
        let Some(details) = db.details_without_records(id).await? else {
            return Ok(());
        };
        let mut game = details.game.clone();
        change(&mut game, &details.posting, now);
        save(&mut db, &details.game, &mut game, now).await?;
        Ok(db.commit().await?)
    }

    /// Records that players could reach the bot at that time.
    pub async fn mark_alive(&self, at: Timestamp) -> Result<()> {
        let mut db = self.store.write().await?;
        db.mark_alive(at).await?;
        Ok(db.commit().await?)
    }

    pub async fn has_deadlines(&self) -> Result<bool> {
        Ok(self.store.read_latest().await?.has_deadlines().await?)
    }

    /// Refunds the time since the last run, and returns the end of the refunded span.
    pub async fn credit_downtime(&self) -> Result<Timestamp> {
        let (alive, now) = (
            self.store.read_latest().await?.last_alive().await?,
            self.clock.now(),
        );
        let downtime = alive.unwrap_or(now)..now;
        self.refund_time(&[downtime], now).await?;
        Ok(now)
    }

    /// Extends deadlines and clocks by the `lost` spans, given in order, in which nobody could move.
    pub async fn refund_time(&self, lost: &[Range<Timestamp>], alive_at: Timestamp) -> Result<()> {
        let (mut db, now) = (self.store.write().await?, self.clock.now());
        for span in lost {
            db.postpone_deadlines(span).await?;
            skip_missed(&mut db, span.end, now).await?;
        }
        for id in db.rapid_games_in_play().await? {
            update_game_clock(&mut db, id, now, |game, _| {
                for span in lost {
                    game.refund_time(span.start, span.end);
                }
            })
            .await?;
        }
        let total: Duration = lost.iter().map(|span| span.end.since(span.start)).sum();
        if total >= REDRAW_THRESHOLD {
            db.redraw_deadlines(now).await?;
        }
        db.make_boards_due(now).await?;
        // The next start refunds all the time after this mark.
        let ends = lost.iter().map(|span| span.end);
        db.mark_alive(ends.fold(alive_at, Timestamp::max)).await?;
        Ok(db.commit().await?)
    }
}
