//! `/foxgeese-admin export`.

use std::io;

use anyhow::Context;

use super::admin::AdminHandler;
use crate::basics::TournamentId;
use crate::export::ExportKind;
use crate::game::Refusal;
use crate::play::{Admin, Result};
use crate::tournament::{Progress, TournamentLookup, find_tournament};
use crate::view::Message;
use crate::view::export::{self, SheetFile, tables};

/// Discord takes files of up to this size in every server.
const UPLOAD_LIMIT: usize = 10 << 20;

impl AdminHandler<'_> {
    /// A `named` tournament narrows the games to its own, and the leaderboard to its standings.
    pub(super) async fn export(
        &self,
        manager: &Admin<'_>,
        kind: ExportKind,
        named: Option<&str>,
    ) -> Result<Message> {
        let (caller, language) = (&self.responder.caller, self.responder.caller.language);
        match (kind, named) {
            (ExportKind::Games, None) => self.export_games(manager, None).await,
            (ExportKind::Games, Some(_)) => {
                let id = self.tournament_to_export(named).await?;
                self.export_games(manager, Some(id)).await
            }
            (ExportKind::Leaderboard, None) => {
                let rows = manager.export_leaderboard().await?;
                let file = write(move || tables::leaderboard(language, &rows)?.finish()).await?;
                Ok(export::leaderboard(language, uploadable(file)?))
            }
            (ExportKind::Leaderboard | ExportKind::Tournament, _) => {
                let id = self.tournament_to_export(named).await?;
                let (tournament, _) = self.play.tournament.get(caller, id).await?;
                write(move || {
                    let file = tables::tournament(language, &tournament)?.finish()?;
                    Ok(export::tournament(language, &tournament, file))
                })
                .await
            }
        }
    }

    async fn export_games(
        &self,
        manager: &Admin<'_>,
        tournament: Option<TournamentId>,
    ) -> Result<Message> {
        let language = self.responder.caller.language;
        let mut games = manager.export_games(tournament).await?;
        let mut sheet = write(move || tables::games(language, tournament)).await?;
        while let Some(rounds) = games.next_batch().await? {
            sheet = write(move || tables::add_rounds(&mut sheet, rounds).map(|()| sheet)).await?;
        }
        let file = uploadable(write(move || sheet.finish()).await?)?;
        Ok(export::games(language, file, games.has_hidden_channels))
    }

    /// One that is open or cancelled is meant only if it is picked, or no other fits.
    async fn tournament_to_export(&self, named: Option<&str>) -> Result<TournamentId> {
        let (service, caller) = (&self.play.tournament, &self.responder.caller);
        let all = service.list(caller).await?;
        // The list has only the latest, so an older one is found by its number.
        if let Some(id) = named.and_then(|it| it.trim().parse().ok())
            && all
                .iter()
                .all(|it| it.id != id && Some(&it.name[..]) != named)
        {
            return service.get(caller, id).await.map(|_| id);
        }
        let mut started = all.clone();
        started.retain(|it| {
            matches!(it.progress, Progress::Running | Progress::Finished)
                || named == Some(&it.id.to_string())
        });
        let found = find_tournament(started, named, None);
        match found.or_else(|_| find_tournament(all, named, None))? {
            TournamentLookup::One(id) => Ok(id),
            TournamentLookup::Perhaps(_) => Err(Refusal::WhichTournamentToExport.into()),
        }
    }
}

/// Formats and compresses off the threads that answer players.
async fn write<T: Send + 'static>(
    work: impl FnOnce() -> io::Result<T> + Send + 'static,
) -> Result<T> {
    let written = tokio::task::spawn_blocking(work).await;
    let written = written.context("an export panicked")?;
    Ok(written.context("cannot write an export")?)
}

/// Rounds of an unusual length can fill the file within the limit of rows.
fn uploadable(file: SheetFile) -> Result<SheetFile> {
    match file.content.len() > UPLOAD_LIMIT {
        true => Err(Refusal::ExportTooLarge.into()),
        false => Ok(file),
    }
}
