//! Handing over a player's data, and deleting it.

use crate::discord::Bot;
use crate::discord::client::Responder;
use crate::game::Caller;
use crate::play::Result;
use crate::view::{Message, privacy};

impl Bot {
    pub(super) async fn export_data(&self, responder: &Responder) -> Result<()> {
        let (file, _until_sent) = self.service.export(responder.caller.user).await?;
        self.send(responder, privacy::export(responder.caller.language, file))
            .await
    }

    pub(super) async fn delete_data(&self, caller: &Caller) -> Result<Message> {
        self.service.forget(caller.user).await?;
        Ok(privacy::deleted(caller.language))
    }
}
