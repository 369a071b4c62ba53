//! Leaderboards and stats.

use crate::basics::UserId;
use crate::discord::Bot;
use crate::game::Caller;
use crate::play::{Person, Result};
use crate::records::{Period, Ranking};
use crate::view::{Message, leaderboard, stats};

impl Bot {
    pub(super) async fn leaderboard(
        &self,
        caller: &Caller,
        ranking: Option<Ranking>,
        period: Period,
        page: u32,
    ) -> Result<Message> {
        let language = caller.language;
        let page = self
            .service
            .leaderboard(caller, ranking, period, page)
            .await?;
        Ok(leaderboard::leaderboard(
            language,
            &page,
            caller.user,
            &caller.name,
        ))
    }

    pub(super) async fn stats(&self, caller: &Caller, player: Option<Person>) -> Result<Message> {
        let language = caller.language;
        let (user, name) = player.map_or((caller.user, caller.name.clone()), |player| {
            (player.user, player.name)
        });
        let found = self.service.stats(caller, user).await?;
        Ok(stats::with_share_button(
            language,
            stats::stats(language, &found, Some(&name)),
            &found,
        ))
    }

    pub(super) async fn shared_stats(&self, caller: &Caller, player: UserId) -> Result<Message> {
        let language = caller.language;
        Ok(stats::stats(
            language,
            &self.service.stats(caller, player).await?,
            None,
        ))
    }
}
