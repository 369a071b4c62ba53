//! Waiting for the bot to answer an interaction.

use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::sync::mpsc;
use tokio::time::timeout;

use super::send::Action;
use super::store::{ANSWER_WITHIN, Progress, Stage};
use crate::state::{Shared, State};
use crate::{Choice, Id, Message, NotSent};

/// How long to wait for a new message after the bot has deleted the one in hand.
const REPLACEMENT_WITHIN: Duration = Duration::from_secs(2);

/// How an interaction ended, for the user who sent it.
#[derive(Clone, Debug, PartialEq)]
pub enum Outcome {
    /// A new message: a reply, a filled placeholder or a follow-up.
    Posted(Arc<Message>),
    /// An edit of a message that was there before.
    Updated(Arc<Message>),
    /// The clicked message, or the answer, was deleted and nothing took its place.
    Deleted,
    /// Suggestions for the option being typed.
    Choices(Vec<Choice>),
    Failed(Failure),
}

/// Why a user got no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Failure {
    /// There was no callback within 3 s.
    #[error("The application did not respond.")]
    NoResponse,
    /// The bot acknowledged, and then did nothing more within the driver's patience.
    #[error("The application acknowledged, and then said nothing.")]
    NothingFollowed,
}

/// An interaction that has been sent.
pub(crate) struct Pending {
    pub shared: Arc<Shared>,
    id: Id,
    pub sent: Instant,
    progress: mpsc::UnboundedReceiver<Progress>,
    _sender: Arc<mpsc::UnboundedSender<Progress>>,
}

impl Pending {
    pub fn send(shared: &Arc<Shared>, user: Id, action: &Action) -> Result<Self, NotSent> {
        let (sender, progress) = mpsc::unbounded_channel();
        let sender = Arc::new(sender);
        let sent = Instant::now();
        let id = shared.write(|state| state.send(user, action, &sender))?;
        Ok(Self {
            shared: Arc::clone(shared),
            id,
            sent,
            progress,
            _sender: sender,
        })
    }

    /// Waits for the callback, and returns how long it took.
    pub async fn acknowledged(&mut self) -> Result<Duration, Failure> {
        let first = timeout(ANSWER_WITHIN, self.progress.recv())
            .await
            .unwrap_or_else(|_| {
                self.shared.write(|state| state.give_up_on(self.id));
                // A callback may have come between the time-out and the lock.
                self.progress.try_recv().ok()
            });
        match first {
            Some(Progress::Acknowledged { after }) => Ok(after),
            _ => Err(Failure::NoResponse),
        }
    }

    /// Waits for the next thing that the user would see.
    pub async fn outcome(&mut self) -> Outcome {
        let mut patience = self.shared.config.patience;
        let mut otherwise = Outcome::Failed(Failure::NothingFollowed);
        while let Ok(Some(progress)) = timeout(patience, self.progress.recv()).await {
            match progress {
                Progress::Posted(message) => return Outcome::Posted(message),
                Progress::Updated(message) => return Outcome::Updated(message),
                Progress::Choices(choices) => return Outcome::Choices(choices),
                Progress::Deleted => (patience, otherwise) = (REPLACEMENT_WITHIN, Outcome::Deleted),
                Progress::Acknowledged { .. } => {}
            }
        }
        otherwise
    }
}

impl State {
    /// Ends the time for a callback. A bot that was killed or cut off meanwhile is not to blame.
    pub(super) fn give_up_on(&mut self, id: Id) {
        let unanswered = self
            .interactions
            .by_id
            .get_mut(&id)
            .filter(|it| it.stage == Stage::Sent);
        let Some(interaction) = unanswered else {
            return;
        };
        interaction.stage = Stage::Missed;
        if !interaction.excused
            && interaction
                .link
                .is_some_and(|link| self.sessions.is_open(link))
        {
            let command = interaction.origin.command.as_ref();
            let what = command.map_or_else(|| "a click".into(), |name| format!("/{name}"));
            self.record
                .violation(format!("{what} had no callback within 3 s"));
        }
    }
}
