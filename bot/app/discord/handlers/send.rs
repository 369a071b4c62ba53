//! Sending an answer that is not a game's board.

use crate::discord::client::{Audience, Expected, Failure, Responder};
use crate::discord::delivery::Drawing;
use crate::game::RoundId;
use crate::play::Result;
use crate::view::{Control, Message, confirm};

#[derive(Clone, Copy)]
pub(super) struct Answers<'a> {
    pub responder: &'a Responder,
    pub drawing: &'a Drawing,
}

impl Answers<'_> {
    /// Sends the answer as the reply or the update that its request expects.
    pub(super) async fn send(&self, message: Message) -> Result<()> {
        self.send_as(self.responder.expected(), message).await
    }

    /// Sends a question or a remark that only the caller sees, in place of the answer or after it.
    pub(super) async fn send_ephemeral(&self, message: Message) -> Result<()> {
        self.send_as(Expected::Reply(Audience::Private), message)
            .await
    }

    /// Asks whether the player wants help with a solo round, which makes it assisted.
    pub(super) async fn ask_to_assist(&self, round: RoundId, then: Control) -> Result<()> {
        let question = confirm::assisting(self.responder.caller.language, round, then);
        self.send_ephemeral(question).await
    }

    /// Sends the message. A failed delivery is only logged, since an apology would not arrive either.
    async fn send_as(&self, mut way: Expected, mut message: Message) -> Result<()> {
        let (drawing, language) = (self.drawing, self.responder.language_of(way));
        loop {
            let payload = drawing.payload(message.clone(), language).await?;
            let sent = match way {
                Expected::Reply(audience) => self.responder.reply(&payload, audience).await,
                Expected::Update => self.responder.update(&payload).await,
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
