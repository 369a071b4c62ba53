//! Which game does a command mean?

use super::{Host, Result};
use crate::game::{Action, Caller, Game, GameId, GameSummary, Phase, Refusal, Scope, Table};
use crate::store::Db;

/// Another server's game is as unknown as one that does not exist.
pub(super) async fn table_in(db: &mut Db, id: GameId, scope: Scope) -> Result<Table> {
    let found = db.table_without_records(id).await?;
    Ok(found
        .filter(|table| table.game.scope == scope)
        .ok_or(Refusal::NoSuchGame)?)
}

pub(super) async fn game_in(db: &mut Db, id: GameId, scope: Scope) -> Result<Game> {
    Ok(table_in(db, id, scope).await?.game)
}

impl Host {
    pub async fn game(&self, caller: &Caller, id: GameId) -> Result<Game> {
        game_in(&mut self.store.glance().await?, id, caller.place.scope).await
    }

    /// The game named, else the caller's latest in this channel, else their only one.
    pub async fn find(
        &self,
        caller: &Caller,
        named: Option<GameId>,
        action: &Action,
    ) -> Result<GameId> {
        if let Some(id) = named {
            return Ok(id);
        }
        let (user, place) = (caller.user, caller.place);
        let mut db = self.store.read().await?;
        if *action == Action::Undo
            && let Some(last) = db.last_touched(user, place.scope, place.channel).await?
            && let Some(last) = db.game(last).await?
            && last.lost_to_computer(last.round_index())
        {
            return Ok(last.id);
        }
        let mut open = db.open_games_of(user, place.scope).await?;
        // A challenge has no board yet, so it is meant only where no game could be.
        if open.iter().any(|game| game.phase == Phase::Playing) {
            open.retain(|game| game.phase == Phase::Playing);
        }
        match (
            open.iter().find(|game| game.channel == place.channel),
            &open[..],
        ) {
            (Some(game), _) | (None, [game]) => Ok(game.id),
            (None, []) => Err(Refusal::NoOpenGame.into()),
            (None, _) => Err(Refusal::WhichGame(open.iter().map(|game| game.id).collect()).into()),
        }
    }

    /// The caller's open games here, the one that they last touched first.
    pub async fn open_games_of(&self, caller: &Caller) -> Result<Vec<GameSummary>> {
        Ok(self
            .store
            .read()
            .await?
            .open_games_of(caller.user, caller.place.scope)
            .await?)
    }
}
