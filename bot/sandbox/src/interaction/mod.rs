//! An interaction's life: a user sends it, the bot answers, and its token runs out.

mod answer;
mod pending;
mod send;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, Weak};
use std::time::{Duration, Instant};

use tokio::sync::mpsc;

pub(crate) use pending::Pending;
use pending::Progress;
pub use pending::{Failure, Outcome};
pub(crate) use send::{Action, Control};

use crate::error::{ApiError, Code};
use crate::message::Origin;
use crate::{Id, Message, OptionKind};

const ANSWER_WITHIN: Duration = Duration::from_secs(3);
const TOKEN_LIFE: Duration = Duration::from_secs(15 * 60);
const INTERACTIONS_KEPT: usize = 200_000;
const TOKEN_PREFIX: &str = "interaction-token-";

#[derive(Clone, Copy, Debug, PartialEq)]
enum Kind {
    Command,
    Autocomplete(OptionKind),
    Click { message: Id },
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Sent,
    /// The time for a callback has run out.
    Missed,
    Acknowledged {
        original: Option<Id>,
    },
}

pub(crate) struct Interaction {
    kind: Kind,
    origin: Origin,
    channel: Id,
    sent: Instant,
    token_life: Duration,
    /// The socket that carried it.
    link: Option<Id>,
    stage: Stage,
    /// Whether Discord makes every answer ephemeral.
    forced_private: bool,
    follow_ups_left: Option<u8>,
    /// Whether something outside the bot's control explains a missing, late or repeated answer.
    pub excused: bool,
    /// Weak, so that no message is kept for a sender who has stopped listening.
    listener: Weak<mpsc::UnboundedSender<Progress>>,
}

impl Interaction {
    fn tell(&self, progress: Progress) {
        if let Some(listener) = self.listener.upgrade() {
            let _ = listener.send(progress);
        }
    }
}

/// The interactions whose tokens still work.
#[derive(Default)]
pub(crate) struct Interactions {
    by_id: BTreeMap<Id, Interaction>,
    /// Pairs of a message and a deferred click on it that may yet be answered by the channel route.
    deferred_clicks: BTreeSet<(Id, Id)>,
}

impl Interactions {
    fn insert(&mut self, interaction: Interaction) {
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

    fn report(&mut self, id: Id, progress: Progress) {
        self.settle(id);
        if let Some(interaction) = self.by_id.get(&id) {
            interaction.tell(progress);
        }
    }

    fn settle(&mut self, id: Id) {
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
fn dead_token(token: &str) -> ApiError {
    let age = interaction_of(token).and_then(|id| id.created().elapsed().ok());
    if age.is_some_and(|age| age > TOKEN_LIFE) {
        Code::INVALID_TOKEN.violation("the token is over 15 minutes old")
    } else {
        Code::INVALID_TOKEN.into()
    }
}
