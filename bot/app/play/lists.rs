//! Looking through finished rounds, and through the games that can be joined or watched.

use super::{ListsService, Result};
use crate::basics::UserId;
use crate::game::{Caller, Refusal};
use crate::lists::{Paged, PastResult};
use crate::posting::GameDetails;

impl ListsService {
    pub async fn history(
        &self,
        caller: &Caller,
        player: UserId,
        page: u32,
    ) -> Result<Paged<PastResult>> {
        if !caller.place.in_server && player != caller.user {
            return Err(Refusal::PrivateGame.into());
        }
        let scope = caller.place.scope;
        let channels = match player == caller.user {
            true => Vec::new(),
            false => {
                let mut db = self.store.read_latest().await?;
                db.channels_played_in(player, scope).await?
            }
        };
        let visible = self.visibility.visible_channels(caller, channels).await;
        let mut db = self.store.read().await?;
        Ok(db.results_of(player, caller, &visible, page).await?)
    }

    pub async fn games_to_watch(&self, caller: &Caller, page: u32) -> Result<Paged<GameDetails>> {
        let channels = self
            .store
            .read_latest()
            .await?
            .channels_in_play(caller)
            .await?;
        let visible = self.visibility.visible_channels(caller, channels).await;
        let mut db = self.store.read().await?;
        Ok(db.games_to_watch(caller, &visible, page).await?)
    }
}
