//! `/foxgeese-admin`.

use crate::discord::Bot;
use crate::discord::client::Responder;
use crate::discord::input::AdminRequest;
use crate::game::Caller;
use crate::play::Result;
use crate::view::{Message, admin};

impl Bot {
    pub(super) async fn administer(
        &self,
        responder: &Responder,
        request: AdminRequest,
    ) -> Result<()> {
        let language = responder.caller.language;
        let manager = self.play.admin.authorize(&responder.caller)?;
        let message = match request {
            AdminRequest::Settings(change) => {
                self.server_settings(responder, &manager, change).await?
            }
            AdminRequest::End(game) => manager
                .end(game)
                .await
                .map(|replay| admin::ended(language, game, replay))?,
            AdminRequest::Void(game) => manager
                .void(game)
                .await
                .map(|replay| admin::voided(language, game, replay))?,
            AdminRequest::Reset => admin::confirm_reset(language),
            AdminRequest::Check => self.check(responder).await?,
        };
        if let AdminRequest::End(game) | AdminRequest::Void(game) = request {
            self.delivery.spawn_sync(game);
        }
        self.send(responder, message).await
    }

    pub(super) async fn reset_leaderboard(&self, caller: &Caller) -> Result<Message> {
        self.play
            .admin
            .authorize(caller)?
            .reset_leaderboard()
            .await?;
        Ok(admin::was_reset(caller.language))
    }
}
