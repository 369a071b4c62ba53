//! Leaderboards and stats.

use crate::basics::UserId;
use crate::discord::Bot;
use crate::discord::client::Responder;
use crate::game::Caller;
use crate::play::{Person, Readers, Result};
use crate::records::{Period, Ranking};
use crate::view::{Message, leaderboard, stats};

impl Bot {
    pub(super) async fn leaderboard(
        &self,
        responder: &Responder,
        ranking: Option<Ranking>,
        period: Period,
        page: u32,
    ) -> Result<Message> {
        let caller = &responder.caller;
        let found = self.service.leaderboard(caller, ranking, period, page);
        let (language, user, name) = (responder.language(), caller.user, &caller.name);
        Ok(leaderboard::leaderboard(
            language,
            &found.await?,
            user,
            name,
        ))
    }

    pub(super) async fn stats(&self, caller: &Caller, player: Option<Person>) -> Result<Message> {
        let language = caller.language;
        let (user, name) = player.map_or((caller.user, caller.name.clone()), |player| {
            (player.user, player.name)
        });
        let found = self.service.stats(caller, user, Readers::Caller).await?;
        let message = stats::stats(language, &found, Some(&name));
        Ok(stats::with_share_button(language, message, &found))
    }

    pub(super) async fn shared_stats(
        &self,
        responder: &Responder,
        player: UserId,
    ) -> Result<Message> {
        let found = self
            .service
            .stats(&responder.caller, player, Readers::Channel)
            .await?;
        Ok(stats::stats(responder.language(), &found, None))
    }
}
