//! Ending a game, and voiding its results.

use super::{Moderator, log};
use crate::basics::GameId;
use crate::game::{Closure, Game, ModerationRefusal, Phase, Refusal};
use crate::lists::GameSummary;
use crate::moderation::LogAction;
use crate::play::Result;
use crate::play::game::find::game_in;
use crate::play::game::save::save;
use crate::tournament::Replay;

impl Moderator<'_> {
    /// Stops the game. Like `void`, it returns what became of the game's pairing, if it has one.
    pub async fn end(&self, id: GameId) -> Result<Option<Replay>> {
        self.change(id, LogAction::End(id), |game| match game.phase {
            Phase::Over(closure) => Err(game.refusal_after(closure)),
            _ => {
                game.stop(Closure::EndedByAdmin, self.service.clock.now());
                Ok(())
            }
        })
        .await
    }

    pub async fn void(&self, id: GameId) -> Result<Option<Replay>> {
        let void = |game: &mut Game| game.void().then_some(()).ok_or(Refusal::NothingToVoid);
        self.change(id, LogAction::Void(id), void).await
    }

    async fn change(
        &self,
        id: GameId,
        action: LogAction,
        change: impl FnOnce(&mut Game) -> std::result::Result<(), Refusal>,
    ) -> Result<Option<Replay>> {
        self.check_may_change(id).await?;
        let (mut db, now) = (self.service.store.write().await?, self.service.clock.now());
        let before = game_in(&mut db, id, self.server).await?;
        let mut game = before.clone();
        change(&mut game)?;
        let replay = save(&mut db, &before, &mut game, now).await?;
        log(&mut db, self.caller, action, now).await?;
        db.commit().await?;
        Ok(replay)
    }

    /// A moderator may change only games that they can see, and in which neither they nor a manager plays.
    /// Their own tournaments' games count as theirs.
    async fn check_may_change(&self, id: GameId) -> Result<()> {
        let (caller, visibility) = (self.caller, &self.service.visibility);
        if caller.manages_server {
            return Ok(());
        }
        visibility.check_visible(caller, id).await?;
        let mut db = self.service.store.read().await?;
        let game = game_in(&mut db, id, self.server).await?;
        drop(db);
        if game.terms.private && game.seat_of(caller.user).is_none() {
            return Err(Refusal::NoSuchGame.into());
        }
        let players = game.seats.0.iter().filter_map(|seat| seat.user).collect();
        self.check_may_act_on(players, ModerationRefusal::OwnGame)
            .await?;
        let mut db = self.service.store.read().await?;
        if let Some(id) = game.terms.tournament
            && let Some(tournament) = db.tournament(id).await?
        {
            self.check_not_entrant(&mut db, &tournament).await?;
        }
        Ok(())
    }

    /// Lists the server's open (or else scored) games that match `typed` and that the caller can see.
    pub async fn games(&self, open: bool, typed: &str) -> Result<Vec<GameSummary>> {
        let (service, caller) = (self.service, self.caller);
        let mut db = service.store.read().await?;
        let found = db.server_games(self.server, open, typed).await?;
        drop(db);
        let channels = found.iter().map(|(_, channel)| *channel).collect();
        let visible = service.visibility.visible_channels(caller, channels).await;
        let is_offered =
            |(game, channel): &(GameSummary, _)| match game.users.0.contains(&Some(caller.user)) {
                true => caller.manages_server,
                false => visible.contains(channel),
            };
        let offered = found.into_iter().filter(is_offered);
        Ok(offered.map(|(game, _)| game).collect())
    }
}
