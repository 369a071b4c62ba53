//! What came of an action.

use std::fmt;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::Mutex;

use crate::interaction::Pending;
use crate::state::Shared;
use crate::{Message, Outcome};

/// The bot's answer to a command or a click, or its failure to give one.
#[derive(Clone)]
pub struct Reply {
    pub outcome: Outcome,
    /// The time to the callback, if there was one.
    pub acknowledged_in: Option<Duration>,
    /// The time until the outcome was known.
    pub answered_in: Duration,
    pending: Arc<Mutex<Pending>>,
    shared: Arc<Shared>,
}

impl Reply {
    pub(super) async fn wait(mut pending: Pending) -> Self {
        let acknowledged = pending.acknowledged().await;
        let outcome = match acknowledged {
            Ok(_) => pending.outcome().await,
            Err(failure) => Outcome::Failed(failure),
        };
        Self {
            outcome,
            acknowledged_in: acknowledged.ok(),
            answered_in: pending.sent.elapsed(),
            shared: Arc::clone(&pending.shared),
            pending: Arc::new(Mutex::new(pending)),
        }
    }

    /// The next thing that the bot does with the same interaction: a follow-up or an edit.
    pub async fn next(&self) -> Self {
        let mut pending = self.pending.lock().await;
        let outcome = pending.outcome().await;
        Self {
            outcome,
            answered_in: pending.sent.elapsed(),
            ..self.clone()
        }
    }

    /// The message as it was posted or updated. It panics if there is none.
    #[track_caller]
    pub fn message(&self) -> &Message {
        match &self.outcome {
            Outcome::Posted(message) | Outcome::Updated(message) => message,
            other => panic!(
                "the reply is no message: {other:?}\n{}",
                self.shared.situation()
            ),
        }
    }

    /// Short for `message().text()`.
    #[track_caller]
    pub fn text(&self) -> String {
        self.message().text()
    }

    /// Whether only the user can see the message. It panics if there is none.
    #[track_caller]
    pub fn is_private(&self) -> bool {
        self.message().is_private()
    }

    /// Whether everyone can see the message. It panics if there is none.
    #[track_caller]
    pub fn is_public(&self) -> bool {
        !self.is_private()
    }

    /// Whether the answer is a new message.
    pub fn is_new(&self) -> bool {
        matches!(self.outcome, Outcome::Posted(_))
    }

    /// Whether the answer is an edit of a message that was there before.
    pub fn is_update(&self) -> bool {
        matches!(self.outcome, Outcome::Updated(_))
    }

    /// Whether the user got no answer.
    pub fn is_failed(&self) -> bool {
        matches!(self.outcome, Outcome::Failed(_))
    }
}

impl fmt::Debug for Reply {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.outcome.fmt(f)
    }
}
