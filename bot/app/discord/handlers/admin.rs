//! `/foxgeese-admin`.

use std::sync::Arc;

use super::send::Answers;
use crate::discord::client::{AccessCache, Responder, Rest};
use crate::discord::delivery::Delivery;
use crate::discord::input::AdminRequest;
use crate::game::Caller;
use crate::play::{Result, Services};
use crate::view::{Message, admin, moderation};

#[derive(Clone, Copy)]
pub(super) struct AdminHandler<'a> {
    pub play: &'a Services,
    pub rest: &'a Rest,
    pub delivery: &'a Arc<Delivery>,
    pub access_cache: &'a AccessCache,
    pub responder: &'a Responder,
    pub answers: Answers<'a>,
}

impl AdminHandler<'_> {
    pub(super) async fn handle(&self, request: AdminRequest) -> Result<()> {
        let language = self.responder.caller.language;
        let manager = self.play.admin.authorize(&self.responder.caller)?;
        let message = match request {
            AdminRequest::Settings(change) => self.server_settings(&manager, change).await?,
            AdminRequest::Reset => admin::confirm_reset(language),
            AdminRequest::Check => moderation::with_log_button(language, self.check().await?),
            AdminRequest::Export(kind, named) => {
                self.export(&manager, kind, named.as_deref()).await?
            }
        };
        self.answers.send(message).await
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
