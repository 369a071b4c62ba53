//! Reading what a manager exports, a batch at a time, so that no reader is kept from the players for long.

use tokio::sync::{Semaphore, SemaphorePermit};

use super::{Admin, Result};
use crate::basics::{GameId, Scope, TournamentId};
use crate::export::{ExportedRound, ExportedStanding, MAX_EXPORT_ROWS};
use crate::game::{ModerationRefusal, Refusal};
use crate::store::Store;
use crate::work::{Claim, Claims};

const GAMES_A_BATCH: usize = 250;

pub struct ServerExports {
    servers: Claims<Scope>,
    /// One export of games is written at a time, since each may hold ten megabytes.
    writing: Semaphore,
}

impl Default for ServerExports {
    fn default() -> Self {
        Self {
            servers: Claims::default(),
            writing: Semaphore::new(1),
        }
    }
}

/// An export of games in progress. Its server cannot start another until it is dropped.
pub struct GamesExport<'a> {
    /// Whether some games were in channels that the caller cannot see.
    pub has_hidden_channels: bool,
    store: &'a Store,
    games: std::vec::IntoIter<GameId>,
    _claim: Claim<Scope>,
    _writing: Option<SemaphorePermit<'a>>,
}

impl GamesExport<'_> {
    pub async fn next_batch(&mut self) -> Result<Option<Vec<ExportedRound>>> {
        let games = Vec::from_iter(self.games.by_ref().take(GAMES_A_BATCH));
        if games.is_empty() {
            return Ok(None);
        }
        let mut db = self.store.read_latest().await?;
        Ok(Some(db.rounds_to_export(&games).await?))
    }
}

impl<'a> Admin<'a> {
    /// Finds the games to export, of the server or of one tournament, and refuses too many before reading any.
    pub async fn export_games(&self, tournament: Option<TournamentId>) -> Result<GamesExport<'a>> {
        let (service, caller, server) = (self.service, self.caller, self.server);
        let claim = self.claim_export()?;
        let mut db = service.store.read_latest().await?;
        let channels = db.channels_with_games(server, tournament).await?;
        drop(db);
        let all = channels.len();
        let visible = service
            .visibility
            .visible_channels_if_known(caller, channels);
        let visible = visible.await.ok_or(ModerationRefusal::ChannelsUnknown)?;
        let mut db = service.store.read_latest().await?;
        let found = db.games_to_export((server, tournament), caller.user, &visible);
        let mut games = within_limit(found.await?)?;
        drop(db);
        games.dedup();
        Ok(GamesExport {
            has_hidden_channels: visible.len() < all,
            store: &service.store,
            games: games.into_iter(),
            _claim: claim,
            _writing: service.exports.writing.acquire().await.ok(),
        })
    }

    pub async fn export_leaderboard(&self) -> Result<Vec<ExportedStanding>> {
        let _claim = self.claim_export()?;
        let mut db = self.service.store.read_latest().await?;
        within_limit(db.standings_to_export(self.server).await?)
    }

    fn claim_export(&self) -> Result<Claim<Scope>> {
        let claim = self.service.exports.servers.claim(self.server);
        Ok(claim.map_err(|_| Refusal::ServerExportUnderWay)?)
    }
}

fn within_limit<T>(rows: Vec<T>) -> Result<Vec<T>> {
    match rows.len() > MAX_EXPORT_ROWS as usize {
        true => Err(Refusal::ExportTooLarge.into()),
        false => Ok(rows),
    }
}
