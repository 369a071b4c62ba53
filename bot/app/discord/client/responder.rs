//! Answering one interaction: exactly one callback, then edits and follow-ups.

use std::pin::pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use serde::Serialize;
use serde_json::{Value, json};
use serenity::all::{InteractionId, MessageFlags};
use tokio::sync::Mutex;
use tokio::time::{Instant, timeout_at};

use super::abilities::Abilities;
use super::callback::{Taken, race};
use super::failure::{Failure, Sent};
use super::payload::{Body, Payload};
use super::rest::{Handle, Rest};
use super::tap::Tap;
use crate::basics::{ChannelId, MessageId};
use crate::game::Caller;
use crate::language::Language;
use crate::view::Message;

/// Just before an interaction is deferred as its request declared.
const BEFORE_DEFERRAL: Duration = Duration::from_millis(900);

mod callback_type {
    pub const MESSAGE: u8 = 4;
    pub const DEFERRED_MESSAGE: u8 = 5;
    pub const DEFERRED_UPDATE: u8 = 6;
    pub const UPDATE: u8 = 7;
    pub const CHOICES: u8 = 8;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    Public,
    Private,
}

/// A kind of answer, which a deferral has to announce.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Expected {
    Reply(Audience),
    /// A change to the clicked message.
    Update,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum State {
    Unanswered,
    Deferred(Expected),
    /// The original is the clicked message.
    Updated,
    /// The original is our reply.
    Replied,
    /// Discord has gone silent, and the original may be our reply, a placeholder or nothing.
    InDoubt,
}

/// Where an interaction's answers go.
pub struct Address {
    pub id: InteractionId,
    pub token: Arc<str>,
    /// It is unknown only for an interaction that could not be read.
    pub channel: Option<ChannelId>,
    pub received: Instant,
    pub tap: Tap,
}

#[derive(Serialize)]
struct Callback<'a> {
    r#type: u8,
    data: Body<'a>,
}

impl Address {
    fn callback_route(&self) -> (InteractionId, &str, Option<ChannelId>) {
        (self.id, &self.token, self.channel)
    }

    /// Answers an autocomplete, which cannot be deferred.
    pub async fn suggest(
        &self,
        rest: &Rest,
        choices: impl Iterator<Item = (String, String)>,
    ) -> Sent<()> {
        let choices: Value = choices
            .map(|(name, value)| json!({ "name": name, "value": value }))
            .collect();
        let callback = json!({ "type": callback_type::CHOICES, "data": { "choices": choices } });
        rest.callback(self.callback_route(), &callback, &[], false)
            .await
            .map(drop)
    }

    /// Answers privately, in one try, an interaction of which nothing else is known.
    pub async fn tell(&self, rest: &Rest, message: Message) -> Sent<()> {
        let payload = Payload::from(message);
        let callback = Callback {
            r#type: callback_type::MESSAGE,
            data: payload.body().private(true),
        };
        rest.callback(self.callback_route(), &callback, &[], false)
            .await
            .map(drop)
    }
}

pub struct Responder {
    pub caller: Caller,
    pub abilities: Abilities,
    pub clicked: Option<MessageId>,
    pub address: Address,
    clicked_audience: Option<Audience>,
    expected: Expected,
    kept_private: AtomicBool,
    rest: Arc<Rest>,
    state: Mutex<State>,
}

impl Responder {
    pub fn new(
        rest: Arc<Rest>,
        address: Address,
        (caller, abilities): (Caller, Abilities),
        clicked: Option<(MessageId, Audience)>,
        expected: Expected,
    ) -> Self {
        let state = Mutex::new(State::Unanswered);
        Self {
            caller,
            abilities,
            clicked: clicked.map(|(message, _)| message),
            clicked_audience: clicked.map(|(_, audience)| audience),
            address,
            rest,
            expected,
            kept_private: AtomicBool::new(false),
            state,
        }
    }

    /// The kind of answer that the request calls for.
    pub fn expected(&self) -> Expected {
        match self.expected {
            Expected::Reply(_) if self.kept_private.load(Relaxed) => {
                Expected::Reply(Audience::Private)
            }
            declared => declared,
        }
    }

    /// The language of the answer that the request calls for.
    pub fn language(&self) -> Language {
        self.language_of(self.expected())
    }

    pub fn language_of(&self, answer: Expected) -> Language {
        let audience = match answer {
            // Discord hides a public reply to them from everybody else.
            Expected::Reply(_) if !self.caller.seen_by_others => Some(Audience::Private),
            Expected::Reply(audience) => Some(audience),
            Expected::Update => self.clicked_audience,
        };
        match audience {
            Some(Audience::Public) => self.caller.public_language,
            Some(Audience::Private) | None => self.caller.language,
        }
    }

    /// For a request that turns out to be about a private game, so that not even a deferral shows.
    pub fn keep_private(&self) {
        self.kept_private.store(true, Relaxed);
    }

    /// Whether the player still waits for a new message, or for any answer at all.
    pub async fn is_awaited(&self) -> bool {
        matches!(
            *self.state.lock().await,
            State::Unanswered | State::Deferred(Expected::Reply(_))
        )
    }

    /// Whether the player has seen something come of it.
    pub async fn is_answered(&self) -> bool {
        !matches!(
            *self.state.lock().await,
            State::Unanswered | State::Deferred(_)
        )
    }

    /// The way to a reply that may or may not have arrived.
    pub async fn reply_in_doubt(&self) -> Option<Handle> {
        (*self.state.lock().await == State::InDoubt).then(|| self.original(None))
    }

    /// The way to follow up, once Discord has had a callback.
    pub async fn follow_ups(&self) -> Option<Handle> {
        (*self.state.lock().await != State::Unanswered).then(|| self.original(None))
    }

    /// Buys time, unless the interaction has been answered.
    pub async fn defer(&self) -> Sent<()> {
        self.defer_as(self.expected()).await
    }

    /// For work that is likely to end in a private answer, so that the channel sees no "thinking…".
    pub async fn wait_privately<T>(&self, work: impl Future<Output = T>) -> T {
        let mut work = pin!(work);
        if let Ok(done) = timeout_at(self.address.received + BEFORE_DEFERRAL, &mut work).await {
            return done;
        }
        // If it fails, the usual deferral follows.
        tokio::join!(work, self.defer_as(Expected::Reply(Audience::Private))).0
    }

    async fn defer_as(&self, kind: Expected) -> Sent<()> {
        let mut state = self.state.lock().await;
        if *state == State::Unanswered {
            let defer = || self.send_deferral(kind);
            let raced = race(self.address.received, defer(), defer).await;
            self.address.tap.report_callback(&raced);
            raced?;
            *state = State::Deferred(kind);
        }
        Ok(())
    }

    /// Sends a new message. The handle lacks its id if Discord's reply was lost.
    pub async fn reply(&self, payload: &Payload, audience: Audience) -> Sent<Handle> {
        let (kind, private) = (Expected::Reply(audience), audience == Audience::Private);
        let (mut state, original) = (self.state.lock().await, self.original(None));
        if *state == State::Unanswered {
            let id = match self.call_back(payload, kind).await? {
                Taken::First(id) => Some(id.flatten()),
                Taken::Deferral => None,
                Taken::Unknown => {
                    *state = State::InDoubt;
                    let found = self.rest.read_by_token(&original).await?;
                    (!found.is_placeholder()).then(|| Some(found.id()))
                }
            };
            *state = id.map_or(State::Deferred(kind), |_| State::Replied);
            if let Some(id) = id {
                return Ok(self.original(id));
            }
        }
        let State::Deferred(Expected::Reply(announced)) = *state else {
            return self.rest.follow_up(&original, payload, private).await;
        };
        if announced == audience && !payload.pings() {
            let filled = self.rest.edit_by_token(&original, payload).await?;
            *state = State::Replied;
            return Ok(filled);
        }
        // An edit never pings, and the audience is fixed. So the placeholder is filled, or the
        // follow-up would take its place, and then removed.
        self.rest
            .edit_by_token(&original, &Message::plain("…").into())
            .await?;
        *state = State::Replied;
        let sent = self.rest.follow_up(&original, payload, private).await;
        if let Err(failure) = self.rest.delete_by_token(&original).await {
            tracing::debug!(%failure, "a placeholder stays");
        }
        sent
    }

    /// Asks Discord for the id of a reply, if it has not said.
    pub async fn with_id(&self, mut handle: Handle) -> Handle {
        if handle.message.is_none() {
            handle.message = self
                .rest
                .read_by_token(&handle)
                .await
                .ok()
                .map(|found| found.id());
        }
        handle
    }

    /// Changes the clicked message.
    pub async fn update(&self, payload: &Payload) -> Sent<Handle> {
        let (mut state, clicked) = (self.state.lock().await, self.original(self.clicked));
        if *state == State::Unanswered {
            if let Taken::First(_) = self.call_back(payload, Expected::Update).await? {
                *state = State::Updated;
                return Ok(clicked);
            }
            *state = State::Deferred(Expected::Update);
        }
        if !matches!(*state, State::Deferred(Expected::Update) | State::Updated) {
            return Err(Failure::AlreadyAnswered);
        }
        let edited = self.rest.edit_by_token(&clicked, payload).await?;
        *state = State::Updated;
        Ok(edited)
    }

    async fn call_back(&self, payload: &Payload, kind: Expected) -> Sent<Taken<Option<MessageId>>> {
        let callback = Callback {
            r#type: match kind {
                Expected::Reply(_) => callback_type::MESSAGE,
                Expected::Update => callback_type::UPDATE,
            },
            data: payload
                .body()
                .private(kind == Expected::Reply(Audience::Private)),
        };
        let wants_id = kind == Expected::Reply(Audience::Public);
        let route = self.address.callback_route();
        let first = self
            .rest
            .callback(route, &callback, payload.uploads(), wants_id);
        let raced = race(self.address.received, first, || self.send_deferral(kind)).await;
        self.address.tap.report_callback(&raced);
        raced
    }

    async fn send_deferral(&self, kind: Expected) -> Sent<Option<MessageId>> {
        let deferral = match kind {
            Expected::Update => json!({ "type": callback_type::DEFERRED_UPDATE }),
            Expected::Reply(Audience::Public) => json!({ "type": callback_type::DEFERRED_MESSAGE }),
            Expected::Reply(Audience::Private) => {
                json!({ "type": callback_type::DEFERRED_MESSAGE, "data": { "flags": MessageFlags::EPHEMERAL } })
            }
        };
        self.rest
            .callback(self.address.callback_route(), &deferral, &[], false)
            .await
    }

    fn original(&self, message: Option<MessageId>) -> Handle {
        Handle::to_original(
            Arc::clone(&self.address.token),
            self.address.channel,
            self.address.received,
            message,
        )
    }
}
