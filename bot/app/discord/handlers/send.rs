//! Sending an answer that is not a game's board.

use crate::discord::Bot;
use crate::discord::client::{Audience, Expected, Failure, Responder};
use crate::play::Result;
use crate::view::Message;

impl Bot {
    /// Sends the answer as the reply or the update that its request expects.
    pub(super) async fn send(&self, responder: &Responder, message: Message) -> Result<()> {
        self.send_as(responder, responder.expected(), message).await
    }

    /// Sends a question or a remark that only the caller sees, in place of the answer or after it.
    pub(super) async fn send_ephemeral(
        &self,
        responder: &Responder,
        message: Message,
    ) -> Result<()> {
        self.send_as(responder, Expected::Reply(Audience::Private), message)
            .await
    }

    /// Sends the message. A failed delivery is only logged, since an apology would not arrive either.
    async fn send_as(
        &self,
        responder: &Responder,
        mut way: Expected,
        mut message: Message,
    ) -> Result<()> {
        let (drawing, language) = (&self.delivery.drawing, responder.language_of(way));
        loop {
            let payload = drawing.payload(message.clone(), language).await?;
            let sent = match way {
                Expected::Reply(audience) => responder.reply(&payload, audience).await,
                Expected::Update => responder.update(&payload).await,
            };
            match sent {
                Err(Failure::MissingPermission) if !payload.uploads().is_empty() => {
                    message = message.without_files(language)
                }
                Err(Failure::MessageGone) if way == Expected::Update => {
                    way = Expected::Reply(Audience::Private)
                }
                Err(failure @ Failure::Rejected(_)) => {
                    return Err(anyhow::Error::new(failure).into());
                }
                Err(failure) => break tracing::warn!(%failure, "an answer was not delivered"),
                Ok(_) => break,
            }
        }
        Ok(())
    }
}
