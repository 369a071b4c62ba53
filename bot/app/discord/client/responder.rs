//! Answering one interaction: exactly one callback, then edits and follow-ups.

use std::pin::pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use serde::Serialize;
use serde_json::Value;
use serenity::all::{
    AutocompleteChoice, CreateAutocompleteResponse, CreateInteractionResponse,
    CreateInteractionResponseMessage, InteractionId,
};
use serenity::http::{LightMethod, Route};
use tokio::sync::Mutex;
use tokio::time::{Instant, timeout_at};

use super::abilities::Abilities;
use super::callback::{Accepted, send_or_defer};
use super::failure::{Failure, Sent};
use super::http::HttpRequest;
use super::payload::{Body, Payload};
use super::rest::{Handle, Rest};
use super::tap::TapReport;
use crate::basics::{ChannelId, MessageId};
use crate::game::Caller;
use crate::language::Language;
use crate::view::Message;

/// A private deferral goes out at this time, which is just before the usual deferral.
const PRIVATE_DEFERRAL_AFTER: Duration = Duration::from_millis(900);
// These are Discord's callback types for a new message and for an update.
const MESSAGE: u8 = 4;
const UPDATE: u8 = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    Public,
    Private,
}

/// A deferral has to announce which kind of answer will follow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Expected {
    Reply(Audience),
    /// The answer changes the clicked message.
    Update,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum State {
    Unanswered,
    Deferred(Expected),
    /// The original response is the clicked message.
    Updated,
    /// The original response is our reply.
    Replied,
    /// Discord did not reply, so the original response may be our reply, a placeholder or nothing.
    InDoubt,
}

/// Where an interaction's answers go.
pub struct Address {
    pub id: InteractionId,
    pub token: Arc<str>,
    /// The channel is unknown only if the interaction could not be read.
    pub channel: Option<ChannelId>,
    pub received: Instant,
    pub tap: TapReport,
}

#[derive(Serialize)]
struct Callback<'a> {
    r#type: u8,
    data: Body<'a>,
}

impl Address {
    fn callback(&self, body: &impl Serialize) -> HttpRequest<'_> {
        let route = Route::InteractionResponse {
            interaction_id: self.id,
            token: &self.token,
        };
        let request = HttpRequest::new(LightMethod::Post, route);
        request.origin(self.channel).json(body)
    }

    /// Answers an autocomplete, which cannot be deferred.
    pub async fn suggest(
        &self,
        rest: &Rest,
        choices: impl Iterator<Item = (String, String)>,
    ) -> Sent<()> {
        let choices = choices.map(|(name, value)| AutocompleteChoice::new(name, value));
        let choices = CreateAutocompleteResponse::new().set_choices(choices.collect());
        let request = self.callback(&CreateInteractionResponse::Autocomplete(choices));
        rest.http.send_once(&request).await.map(drop)
    }

    /// Answers privately, with no retry, an interaction that has no `Responder`.
    pub async fn tell(&self, rest: &Rest, message: Message) -> Sent<()> {
        let payload = Payload::from(message);
        let request = self.callback(&Callback {
            r#type: MESSAGE,
            data: payload.body().private(true),
        });
        rest.http.send_once(&request).await.map(drop)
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
        Self {
            caller,
            abilities,
            clicked: clicked.map(|(message, _)| message),
            clicked_audience: clicked.map(|(_, audience)| audience),
            address,
            rest,
            expected,
            kept_private: AtomicBool::new(false),
            state: Mutex::new(State::Unanswered),
        }
    }

    /// Returns the kind of answer that the request calls for.
    pub fn expected(&self) -> Expected {
        match self.expected {
            Expected::Reply(_) if self.kept_private.load(Relaxed) => {
                Expected::Reply(Audience::Private)
            }
            declared => declared,
        }
    }

    /// Returns the language of the expected answer.
    pub fn language(&self) -> Language {
        self.language_of(self.expected())
    }

    pub fn language_of(&self, answer: Expected) -> Language {
        let audience = match answer {
            // Discord shows this caller's public replies only to the caller.
            Expected::Reply(_) if !self.caller.seen_by_others => Some(Audience::Private),
            Expected::Reply(audience) => Some(audience),
            Expected::Update => self.clicked_audience,
        };
        match audience {
            Some(Audience::Public) => self.caller.public_language,
            Some(Audience::Private) | None => self.caller.language,
        }
    }

    /// Makes even the deferral private, for a request that turns out to be about a private game.
    pub fn keep_private(&self) {
        self.kept_private.store(true, Relaxed);
    }

    /// Whether the player still waits for a new message, or for any answer at all.
    pub async fn is_reply_pending(&self) -> bool {
        matches!(
            *self.state.lock().await,
            State::Unanswered | State::Deferred(Expected::Reply(_))
        )
    }

    /// Whether the player has seen an answer. A deferral does not count.
    pub async fn is_answered(&self) -> bool {
        !matches!(
            *self.state.lock().await,
            State::Unanswered | State::Deferred(_)
        )
    }

    /// Returns a handle to a reply that may or may not have arrived.
    pub async fn unconfirmed_reply(&self) -> Option<Handle> {
        (*self.state.lock().await == State::InDoubt).then(|| self.original(None))
    }

    /// Returns a handle for follow-ups, which Discord allows only after a callback.
    pub async fn follow_ups(&self) -> Option<Handle> {
        (*self.state.lock().await != State::Unanswered).then(|| self.original(None))
    }

    /// Defers the interaction, unless it has been answered.
    pub async fn defer(&self) -> Sent<()> {
        self.defer_as(self.expected()).await
    }

    /// Runs `work`, and defers privately if it is slow, so that the channel sees no "thinking…".
    pub async fn wait_privately<T>(&self, work: impl Future<Output = T>) -> T {
        let mut work = pin!(work);
        let deadline = self.address.received + PRIVATE_DEFERRAL_AFTER;
        if let Ok(done) = timeout_at(deadline, &mut work).await {
            return done;
        }
        // If this deferral fails, the usual one follows.
        tokio::join!(work, self.defer_as(Expected::Reply(Audience::Private))).0
    }

    async fn defer_as(&self, kind: Expected) -> Sent<()> {
        let mut state = self.state.lock().await;
        if *state == State::Unanswered {
            let defer = || self.send_deferral(kind);
            let outcome = send_or_defer(self.address.received, defer(), defer).await;
            self.address.tap.report_callback(&outcome);
            outcome?;
            *state = State::Deferred(kind);
        }
        Ok(())
    }

    /// Sends a new message. The handle lacks its id if Discord's reply was lost.
    pub async fn reply(&self, payload: &Payload, audience: Audience) -> Sent<Handle> {
        let (kind, private) = (Expected::Reply(audience), audience == Audience::Private);
        let (mut state, original) = (self.state.lock().await, self.original(None));
        if *state == State::Unanswered {
            let id = match self.send_callback(payload, kind).await? {
                Accepted::First(id) => Some(id.flatten()),
                Accepted::Deferral => None,
                Accepted::Unknown => {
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
        // An edit cannot ping or change the audience, so the answer has to be a follow-up. The
        // placeholder is filled first, or the follow-up would replace it, and is deleted afterwards.
        let filler = Message::plain("…").into();
        self.rest.edit_by_token(&original, &filler).await?;
        *state = State::Replied;
        let sent = self.rest.follow_up(&original, payload, private).await;
        if let Err(failure) = self.rest.delete_by_token(&original).await {
            tracing::debug!(%failure, "a placeholder stays");
        }
        sent
    }

    /// Asks Discord for the id of a reply, if the handle lacks it.
    pub async fn with_id(&self, mut handle: Handle) -> Handle {
        if handle.message.is_none() {
            let found = self.rest.read_by_token(&handle).await;
            handle.message = found.ok().map(|found| found.id());
        }
        handle
    }

    /// Changes the clicked message.
    pub async fn update(&self, payload: &Payload) -> Sent<Handle> {
        let (mut state, clicked) = (self.state.lock().await, self.original(self.clicked));
        if *state == State::Unanswered {
            if let Accepted::First(_) = self.send_callback(payload, Expected::Update).await? {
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

    async fn send_callback(
        &self,
        payload: &Payload,
        kind: Expected,
    ) -> Sent<Accepted<Option<MessageId>>> {
        let r#type = match kind {
            Expected::Reply(_) => MESSAGE,
            Expected::Update => UPDATE,
        };
        let private = kind == Expected::Reply(Audience::Private);
        let data = payload.body().private(private);
        let mut request = self.address.callback(&Callback { r#type, data });
        request.uploads = payload.uploads();
        if kind == Expected::Reply(Audience::Public) {
            request.query.push(("with_response", "true".into()));
        }
        let first = async {
            // The reply has a body only if `with_response` asked for one.
            let reply = self.rest.http.send_once(&request).await?;
            let body: Value = reply.read().unwrap_or_default();
            let id = body["interaction"]["response_message_id"].as_str();
            Ok(id.and_then(|id| id.parse().ok()))
        };
        let outcome =
            send_or_defer(self.address.received, first, || self.send_deferral(kind)).await;
        self.address.tap.report_callback(&outcome);
        outcome
    }

    async fn send_deferral(&self, kind: Expected) -> Sent<Option<MessageId>> {
        let deferral = match kind {
            Expected::Update => CreateInteractionResponse::Acknowledge,
            Expected::Reply(audience) => CreateInteractionResponse::Defer(
                CreateInteractionResponseMessage::new().ephemeral(audience == Audience::Private),
            ),
        };
        let request = self.address.callback(&deferral);
        self.rest.http.send_once(&request).await.map(|_| None)
    }

    fn original(&self, message: Option<MessageId>) -> Handle {
        Handle {
            message,
            token: Arc::clone(&self.address.token),
            channel: self.address.channel,
            is_original: true,
            received: self.address.received,
        }
    }
}
