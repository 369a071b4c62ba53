//! Carries out a server's own work: the posts of its home channel, and its champion's role.

mod posts;
mod role;

use super::{Bot, Failure};
use crate::basics::Scope;
use crate::club::Setback;
use crate::game::ServerWork;
use crate::play::Result;

impl Bot {
    /// Does nothing that is not owed, so it may be repeated. Says whether Discord settled every request.
    pub async fn work_for_server(&self, server: Scope, work: ServerWork) -> Result<bool> {
        let setback = match work {
            ServerWork::CloseMonth => return self.service.close_month(server).await.map(|()| true),
            ServerWork::DailyPost => self.post_puzzle(server).await?,
            ServerWork::Podium => self.post_podium(server).await?,
            ServerWork::ChampionRole => self.move_role(server).await?,
            ServerWork::SolverCount => self.recount_solvers(server).await?,
        };
        self.service.plan_again(server, work, setback).await?;
        Ok(!matches!(setback, Some(Setback::Passing(_))))
    }
}

/// Logs the failure too.
fn setback(failure: Failure) -> Setback {
    match failure {
        _ if failure.is_transient() => {
            tracing::warn!(%failure, "a server's post or role stays owed");
            return Setback::Passing(failure.pause());
        }
        Failure::Rejected(_) | Failure::Unauthorised => {
            tracing::error!(%failure, "Discord rejected a server's post or role")
        }
        _ => tracing::debug!(%failure, "a server's post or role was refused"),
    }
    Setback::Refused
}
