//! Exports and deletes a player's data.

use super::send::Answers;
use crate::game::Caller;
use crate::play::{PrivacyService, Result};
use crate::view::{Message, privacy};

pub(super) async fn export_data(service: &PrivacyService, answers: Answers<'_>) -> Result<()> {
    let caller = &answers.responder.caller;
    let mut export = service.begin_export(caller.user)?;
    let mut number = 1;
    while let Some(file) = service.next_file(&mut export).await? {
        let message = privacy::export(caller.language, file, number, export.has_more());
        answers.send(message).await?;
        number += 1;
    }
    Ok(())
}

pub(super) async fn delete_data(service: &PrivacyService, caller: &Caller) -> Result<Message> {
    service.delete_player(caller.user).await?;
    Ok(privacy::deleted(caller.language))
}
