//! Loading games, and finding those that a command could mean.

use crate::basics::{GameId, Scope, UserId};
use crate::game::{Action, Caller, Game, Phase, Refusal};
use crate::lists::GameSummary;
use crate::play::{GameLookup, GameService, Result};
use crate::posting::GameDetails;
use crate::store::Reader;

/// Loads a game of this scope. Another server's game is refused as if it did not exist.
pub async fn details_in(db: &mut Reader, id: GameId, scope: Scope) -> Result<GameDetails> {
    let found = db.details_without_records(id).await?;
    Ok(found
        .filter(|details| details.game.scope == scope)
        .ok_or(Refusal::NoSuchGame)?)
}

pub async fn game_in(db: &mut Reader, id: GameId, scope: Scope) -> Result<Game> {
    Ok(details_in(db, id, scope).await?.game)
}

/// The caller's games in this channel, or else all of theirs in this server or chat.
async fn candidates(db: &mut Reader, caller: &Caller, command: &Action) -> Result<Vec<GameId>> {
    let (user, place) = (caller.user, caller.place);
    // An undo can also mean the game that has just ended here.
    let mut ended = None;
    if *command == Action::Undo
        && let Some(last) = db.last_touched(user, place.scope, place.channel).await?
    {
        let last = db.game(last).await?;
        ended = last.filter(|game| !game.is_open() && game.ending_to_undo().is_some());
    }
    let mut open = db.open_games_of(user, place.scope).await?;
    let is_here = |game: &GameSummary| game.channel == place.channel;
    let any_here = ended.is_some() || open.iter().any(is_here);
    if any_here {
        open.retain(is_here);
    }
    // A challenge has no position, so beside a game it can only be meant by a `resign` in its channel.
    let is_playing = |game: &GameSummary| game.phase == Phase::Playing;
    let may_mean_challenge = any_here && matches!(command, Action::Resign(_));
    if !may_mean_challenge && open.iter().any(is_playing) {
        open.retain(is_playing);
    }
    let ended = ended.iter().map(|game| game.id);
    Ok(ended.chain(open.iter().map(|game| game.id)).collect())
}

/// Loads the games, and puts those that await `user` first.
async fn load(db: &mut Reader, ids: Vec<GameId>, user: UserId) -> Result<Vec<GameDetails>> {
    let mut games = Vec::new();
    for id in ids {
        games.extend(db.details_without_records(id).await?);
    }
    games.sort_by_key(|details| !details.game.awaits_user(user));
    Ok(games)
}

impl GameService {
    pub async fn details(&self, id: GameId) -> Result<Option<GameDetails>> {
        Ok(self.store.read_latest().await?.details(id).await?)
    }

    /// As [`Self::details`], for a game that should exist.
    pub async fn load(&self, id: GameId) -> Result<GameDetails> {
        Ok(self.details(id).await?.ok_or(Refusal::NoSuchGame)?)
    }

    pub async fn details_of(&self, caller: &Caller, id: GameId) -> Result<GameDetails> {
        details_in(&mut self.store.read_latest().await?, id, caller.place.scope).await
    }

    pub async fn is_private(&self, id: GameId) -> Result<bool> {
        Ok(self.store.read_latest().await?.is_private(id).await?)
    }

    /// Returns the named game, or else those of the caller's games that can take the command.
    pub async fn find(
        &self,
        caller: &Caller,
        named: Option<GameId>,
        command: &Action,
    ) -> Result<GameLookup> {
        if let Some(id) = named {
            return Ok(GameLookup::One(id));
        }
        let mut db = self.store.read().await?;
        Ok(match candidates(&mut db, caller, command).await?[..] {
            // A single game is not tried first: acting on it gives the refusal and marks the player present.
            [only] => GameLookup::One(only),
            ref several => {
                let games = load(&mut db, several.to_vec(), caller.user).await?;
                GameLookup::among(games, caller, command, self.dependencies.now())?
            }
        })
    }

    /// Returns the games to suggest moves for: the named one, else the caller's in this channel, else
    /// all of theirs here. Those that await the caller come first.
    pub async fn games_for_move(
        &self,
        caller: &Caller,
        named: Option<GameId>,
    ) -> Result<Vec<GameDetails>> {
        let mut db = self.store.read().await?;
        if let Some(id) = named {
            return Ok(vec![details_in(&mut db, id, caller.place.scope).await?]);
        }
        let ids = candidates(&mut db, caller, &Action::Look).await?;
        load(&mut db, ids, caller.user).await
    }

    /// The caller's open games and waiting rematch offers here, those that await them first.
    pub async fn open_game_details(&self, caller: &Caller) -> Result<Vec<GameDetails>> {
        let (mut db, user, scope) = (self.store.read().await?, caller.user, caller.place.scope);
        let open = db.open_games_of(user, scope).await?;
        let rematches = db.rematch_offers_of(user, scope).await?;
        let ids: Vec<GameId> = open.iter().map(|game| game.id).chain(rematches).collect();
        load(&mut db, ids, user).await
    }

    /// The caller's open games here, the one that they last touched first.
    pub async fn open_games_of(&self, caller: &Caller) -> Result<Vec<GameSummary>> {
        let mut db = self.store.read().await?;
        Ok(db.open_games_of(caller.user, caller.place.scope).await?)
    }
}
