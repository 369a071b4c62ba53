//! The interactions that have been sent, and how far each has come.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, Weak};
use std::time::{Duration, Instant};

use tokio::sync::mpsc;

use crate::error::{ApiError, Code};
use crate::message::Origin;
use crate::{Choice, Id, Message, OptionKind};

pub(super) const ANSWER_WITHIN: Duration = Duration::from_secs(3);
pub(super) const TOKEN_LIFE: Duration = Duration::from_secs(15 * 60);
const INTERACTIONS_KEPT: usize = 200_000;
pub(super) const TOKEN_PREFIX: &str = "interaction-token-";

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Kind {
    Command,
    Autocomplete(OptionKind),
    Click { message: Id },
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Stage {
    Sent,
    /// The time for a callback has run out.
    Missed,
    Acknowledged {
        original: Option<Id>,
    },
}

/// A step that the bot has taken with an interaction.
pub(crate) enum Progress {
    Acknowledged { after: Duration },
    Posted(Arc<Message>),
    Updated(Arc<Message>),
    Deleted,
    Choices(Vec<Choice>),
}

pub(crate) struct Interaction {
    pub(super) kind: Kind,
    pub(super) origin: Origin,
    pub(super) channel: Id,
    pub(super) sent: Instant,
    pub(super) token_life: Duration,
    /// The socket that carried it.
    pub(super) link: Option<Id>,
    pub(super) stage: Stage,
    /// Whether Discord makes every answer ephemeral.
    pub(super) forced_private: bool,
    pub(super) follow_ups_left: Option<u8>,
    /// Whether something outside the bot's control explains a missing, late or repeated answer.
    pub excused: bool,
    /// Weak, so that no message is kept for a sender who has stopped listening.
    pub(super) listener: Weak<mpsc::UnboundedSender<Progress>>,
}

impl Interaction {
    pub(super) fn tell(&self, progress: Progress) {
        if let Some(listener) = self.listener.upgrade() {
            let _ = listener.send(progress);
        }
    }
}

/// The interactions whose tokens still work.
#[derive(Default)]
pub(crate) struct Interactions {
    pub(super) by_id: BTreeMap<Id, Interaction>,
    /// Pairs of a message and a deferred click on it that may yet be answered by the channel route.
    pub(super) deferred_clicks: BTreeSet<(Id, Id)>,
}

impl Interactions {
    pub(super) fn insert(&mut self, interaction: Interaction) {
        while let Some((&id, oldest)) = self.by_id.first_key_value()
            && (self.by_id.len() >= INTERACTIONS_KEPT || oldest.sent.elapsed() > TOKEN_LIFE)
        {
            self.settle(id);
            self.by_id.remove(&id);
        }
        self.by_id
            .insert(interaction.origin.interaction, interaction);
    }

    pub fn by_token(&mut self, token: &str) -> Option<&mut Interaction> {
        let interaction = self.by_id.get_mut(&interaction_of(token)?)?;
        (interaction.sent.elapsed() < interaction.token_life).then_some(interaction)
    }

    /// Ends the tokens of all that have had their callback.
    #[cfg(feature = "faults")]
    pub fn expire(&mut self) {
        for interaction in self.by_id.values_mut().filter(|it| it.stage != Stage::Sent) {
            interaction.token_life = Duration::ZERO;
        }
    }

    /// Counts an edit by the channel route as the answer to deferred clicks on that message.
    pub fn edited_by_channel(&mut self, message: &Arc<Message>) {
        let clicks = (message.id, Id::default())..=(message.id, Id::from(u64::MAX));
        let waiting: Vec<Id> = self
            .deferred_clicks
            .range(clicks)
            .map(|&(_, id)| id)
            .collect();
        for id in waiting {
            self.report(id, Progress::Updated(message.clone()));
        }
    }

    pub(super) fn report(&mut self, id: Id, progress: Progress) {
        self.settle(id);
        if let Some(interaction) = self.by_id.get(&id) {
            interaction.tell(progress);
        }
    }

    pub(super) fn settle(&mut self, id: Id) {
        if let Some(Interaction {
            kind: Kind::Click { message },
            ..
        }) = self.by_id.get(&id)
        {
            self.deferred_clicks.remove(&(*message, id));
        }
    }
}

fn interaction_of(token: &str) -> Option<Id> {
    token.strip_prefix(TOKEN_PREFIX)?.parse().ok()
}

/// The error for a token that opens nothing. The bot is to blame if it could tell by the clock.
pub(super) fn dead_token(token: &str) -> ApiError {
    let age = interaction_of(token).and_then(|id| id.created().elapsed().ok());
    if age.is_some_and(|age| age > TOKEN_LIFE) {
        Code::INVALID_TOKEN.violation("the token is over 15 minutes old")
    } else {
        Code::INVALID_TOKEN.into()
    }
}
