//! Sending an answer that is not a game's board.

use super::Bot;
use super::client::Failure;
use super::responder::{Audience, Expected, Responder};
use crate::play::Result;
use crate::view::Message;

/// A message, and the way to send it.
pub enum Answer {
    Private(Message),
    Public(Message),
    /// In place of the clicked message.
    Update(Message),
}

impl Answer {
    pub fn as_expected(expected: Expected, message: Message) -> Self {
        match expected {
            Expected::Reply(Audience::Private) => Self::Private(message),
            Expected::Reply(Audience::Public) => Self::Public(message),
            Expected::Update => Self::Update(message),
        }
    }
}

impl Bot {
    /// A message that Discord will not take is logged; the player could not be told of that either.
    pub(super) async fn send(&self, responder: &Responder, answer: Answer) -> Result<()> {
        let (mut message, mut audience) = match answer {
            Answer::Private(message) => (message, Some(Audience::Private)),
            Answer::Public(message) => (message, Some(Audience::Public)),
            Answer::Update(message) => (message, None),
        };
        loop {
            let payload = self.delivery.drawing.payload(message.clone()).await?;
            let sent = match audience {
                Some(audience) => responder.reply(&payload, audience).await,
                None => responder.update(&payload).await,
            };
            match sent {
                Err(Failure::MissingPermission) if !payload.uploads().is_empty() => {
                    message = message.without_files()
                }
                Err(Failure::MessageGone) if audience.is_none() => {
                    audience = Some(Audience::Private)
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
