//! Runs a server's jobs: the posts in its home channel, and its champion's role.

mod posts;
mod role;

use super::Failure;
use super::client::Rest;
use super::delivery::Drawing;
use crate::basics::{Clock, Scope};
use crate::club::Backoff;
use crate::play::{ClubService, Result, SettingsService};
use crate::schedule::ServerJob;

pub struct ServerJobs<'a> {
    pub(super) club: &'a ClubService,
    pub(super) settings: &'a SettingsService,
    pub(super) clock: &'a Clock,
    pub(super) rest: &'a Rest,
    pub(super) drawing: &'a Drawing,
}

impl ServerJobs<'_> {
    /// Runs and reschedules a job, which is idempotent. Returns false after a transient failure.
    pub async fn run(&self, server: Scope, job: ServerJob) -> Result<bool> {
        let tried = self.settings.of_server(server).await?;
        let backoff = match job {
            ServerJob::CloseMonth => {
                return self.club.close_month(server).await.map(|()| true);
            }
            ServerJob::Expiry => return self.club.expire_moderation(server).await.map(|()| true),
            ServerJob::DailyPost => self.send_daily_post(server).await?,
            ServerJob::Podium => self.post_podium(server).await?,
            ServerJob::ChampionRole => self.move_role(server).await?,
            ServerJob::SolverCount => self.recount_solvers(server).await?,
        };
        self.club.reschedule(server, job, tried, backoff).await?;
        Ok(!matches!(backoff, Some(Backoff::Transient(_))))
    }
}

/// Logs the failure, and returns how its job backs off.
fn backoff(failure: Failure) -> Backoff {
    match failure {
        _ if failure.is_transient() => {
            tracing::warn!(%failure, "a server's post or role stays owed");
            return Backoff::Transient(failure.pause());
        }
        Failure::Rejected(_) | Failure::Unauthorised => {
            tracing::error!(%failure, "Discord rejected a server's post or role")
        }
        _ => tracing::debug!(%failure, "a server's post or role was refused"),
    }
    Backoff::Refused
}
