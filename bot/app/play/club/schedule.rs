//! Scheduling a server's jobs. Due times are recomputed from the store after each change and attempt.

use std::time::Duration;

use super::posts::{daily_post_time, due_podium, stale_daily_post};
use super::role::role_move;
use crate::basics::{Key, Month, Scope, Timestamp};
use crate::club::Backoff;
use crate::play::{ClubService, Result};
use crate::schedule::ServerJob;
use crate::settings::ServerSettings;
use crate::store::{self, Reader, Writer};

/// Players who solve the puzzle within this time share one edit of its post.
const RECOUNT_AFTER: Duration = Duration::from_mins(1);

impl ClubService {
    /// Sets when the job is next due after an attempt, which began under the settings `tried`.
    /// `backoff` is given if the attempt failed.
    pub async fn reschedule(
        &self,
        server: Scope,
        job: ServerJob,
        tried: ServerSettings,
        backoff: Option<Backoff>,
    ) -> Result<()> {
        let (mut db, now) = (self.store.write().await?, self.clock.now());
        let mut due = next_due(&mut db, server, job, now).await?;
        let mut failures = 0;
        // A manager may have mended the cause while the attempt was under way.
        if let Some(backoff) = backoff
            && db.server_settings(server).await? == tried
        {
            let earlier = db
                .planned(server, job)
                .await?
                .map_or(0, |(_, failures)| failures);
            let mut retry = now + backoff.pause(earlier);
            if job == ServerJob::DailyPost {
                let tomorrow = daily_post_time(&mut db, server, now.day().next()).await?;
                retry = retry.min(tomorrow.unwrap_or(retry));
            }
            (due, failures) = (due.map(|due| due.max(retry)), earlier.saturating_add(1));
        }
        db.plan(server, job, due, failures).await?;
        if job == ServerJob::DailyPost && backoff.is_none() {
            // The new post does not inherit the previous post's backoff.
            db.plan(server, ServerJob::SolverCount, None, 0).await?;
            plan(&mut db, server, ServerJob::SolverCount, now).await?;
        }
        Ok(db.commit_batched().await?)
    }

    /// Closes last month, if that is due. Earlier months that passed during downtime get no champion.
    pub async fn close_month(&self, server: Scope) -> Result<()> {
        // After downtime, a bar that has ended may still be stored, and must not cost the title.
        let mut db = self.store.read_latest().await?;
        let expiry = db.next_moderation_expiry(server).await?;
        drop(db);
        if expiry.is_some_and(|at| at <= self.clock.now()) {
            self.expire_moderation(server).await?;
        }
        let (mut db, now) = (self.store.write().await?, self.clock.now());
        let planned = db.planned(server, ServerJob::CloseMonth).await?;
        if planned.is_none_or(|(at, _)| at > now) {
            return Ok(());
        }
        let month = Month::of(now).previous();
        if !db.is_closed(server, month).await? && db.close_month(server, month).await? {
            db.unconfirm_roles(server).await?;
        }
        db.plan(server, ServerJob::CloseMonth, None, 0).await?;
        schedule_all(&mut db, server, now).await?;
        Ok(db.commit_batched().await?)
    }

    /// Lifts the bars that have ended, which may give the champion their role back, and deletes old lines.
    pub async fn expire_moderation(&self, server: Scope) -> Result<()> {
        let (mut db, now) = (self.store.write().await?, self.clock.now());
        db.expire_moderation(server, now).await?;
        schedule_all(&mut db, server, now).await?;
        db.request_wal_clearing().await?;
        db.commit().await?;
        self.store.clear_wal().await;
        Ok(())
    }
}

/// Reschedules every job and resets its backoff, since a manager may have fixed the cause of a failure.
pub async fn schedule_all(db: &mut Writer, server: Scope, now: Timestamp) -> store::Result<()> {
    for &job in ServerJob::ALL {
        let due = next_due(db, server, job, now).await?;
        db.plan(server, job, due, 0).await?;
    }
    Ok(())
}

/// Schedules the job, unless it is already scheduled.
pub async fn plan(
    db: &mut Writer,
    server: Scope,
    job: ServerJob,
    now: Timestamp,
) -> store::Result<()> {
    if db.planned(server, job).await?.is_none()
        && let Some(due) = next_due(db, server, job, now).await?
    {
        db.plan(server, job, Some(due), 0).await?;
    }
    Ok(())
}

async fn next_due(
    db: &mut Reader,
    server: Scope,
    job: ServerJob,
    now: Timestamp,
) -> store::Result<Option<Timestamp>> {
    Ok(match job {
        ServerJob::CloseMonth => {
            let settings = db.server_settings(server).await?;
            let has_seasons = settings.channel.is_some() || settings.champion_role.is_some();
            let planned = db.planned(server, job).await?.map(|(at, _)| at);
            has_seasons.then(|| planned.unwrap_or(Month::of(now).next().start()))
        }
        ServerJob::DailyPost => match daily_post_time(db, server, now.day()).await? {
            None => daily_post_time(db, server, now.day().next()).await?,
            today => today,
        },
        ServerJob::Podium => due_podium(db, server, now).await?.map(|_| now),
        ServerJob::ChampionRole => (!role_move(db, server).await?.is_done()).then_some(now),
        ServerJob::Expiry => db.next_moderation_expiry(server).await?,
        ServerJob::SolverCount => {
            (stale_daily_post(db, server, now).await?).map(|_| now + RECOUNT_AFTER)
        }
    })
}
