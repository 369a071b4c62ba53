//! Which game does a command mean?

use super::{GameService, Result};
use crate::basics::{GameId, Scope};
use crate::game::{Action, Caller, Game, GameDetails, GameSummary, Phase, Refusal};
use crate::store::Reader;

/// Another server's game is as unknown as one that does not exist.
pub(super) async fn details_in(db: &mut Reader, id: GameId, scope: Scope) -> Result<GameDetails> {
    let found = db.details_without_records(id).await?;
    Ok(found
        .filter(|details| details.game.scope == scope)
        .ok_or(Refusal::NoSuchGame)?)
}

pub(super) async fn game_in(db: &mut Reader, id: GameId, scope: Scope) -> Result<Game> {
    Ok(details_in(db, id, scope).await?.game)
}

impl GameService {
    pub async fn game(&self, caller: &Caller, id: GameId) -> Result<Game> {
        game_in(&mut self.store.glance().await?, id, caller.place.scope).await
    }

    pub async fn details_of(&self, caller: &Caller, id: GameId) -> Result<GameDetails> {
        details_in(&mut self.store.glance().await?, id, caller.place.scope).await
    }

    pub async fn is_private(&self, id: GameId) -> Result<bool> {
        Ok(self.store.glance().await?.is_private(id).await?)
    }

    /// The game named, else the caller's latest game or challenge in this channel, else their only one.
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
            && last.ending_to_undo().is_some()
        {
            return Ok(last.id);
        }
        let mut open = db.open_games_of(user, place.scope).await?;
        let is_here = |game: &GameSummary| game.channel == place.channel;
        let any_here = open.iter().any(is_here);
        if any_here {
            open.retain(is_here);
        }
        // A challenge has no position, so beside a game it can only be meant by a `resign` in its channel.
        let is_playing = |game: &GameSummary| game.phase == Phase::Playing;
        let may_mean_challenge = any_here && matches!(action, Action::Resign(_));
        if !may_mean_challenge && open.iter().any(is_playing) {
            open.retain(is_playing);
        }
        match &open[..] {
            [] => Err(Refusal::NoOpenGame.into()),
            [game, others @ ..] if any_here || others.is_empty() => Ok(game.id),
            _ => Err(Refusal::WhichGame(open.iter().map(|game| game.id).collect()).into()),
        }
    }

    /// The caller's open games and waiting rematch offers here, those that await them first.
    pub async fn open_game_details(&self, caller: &Caller) -> Result<Vec<GameDetails>> {
        let (mut db, user, scope) = (self.store.read().await?, caller.user, caller.place.scope);
        let open = db.open_games_of(user, scope).await?;
        let rematches = db.rematch_offers_of(user, scope).await?;
        let mut games = Vec::new();
        for id in open.iter().map(|game| game.id).chain(rematches) {
            games.extend(db.details_without_records(id).await?);
        }
        games.sort_by_key(|details| !details.game.awaits_user(user));
        Ok(games)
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
