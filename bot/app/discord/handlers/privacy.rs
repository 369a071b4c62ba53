//! Exports and deletes a player's data.

use crate::discord::Bot;
use crate::discord::client::Responder;
use crate::game::Caller;
use crate::play::Result;
use crate::view::{Message, privacy};

impl Bot {
    pub(super) async fn export_data(&self, responder: &Responder) -> Result<()> {
        let mut export = self.play.privacy.begin_export(responder.caller.user)?;
        let mut number = 1;
        while let Some(file) = self.play.privacy.next_file(&mut export).await? {
            let message =
                privacy::export(responder.caller.language, file, number, export.has_more());
            self.send(responder, message).await?;
            number += 1;
        }
        Ok(())
    }

    pub(super) async fn delete_data(&self, caller: &Caller) -> Result<Message> {
        self.play.privacy.delete_player(caller.user).await?;
        Ok(privacy::deleted(caller.language))
    }
}
