//! Answering one interaction: exactly one callback, then edits and follow-ups.

use std::sync::Arc;
use std::time::Duration;

use serenity::all::{CreateInteractionResponse, CreateInteractionResponseMessage, InteractionId};
use tokio::sync::Mutex;
use tokio::time::{Instant, sleep};

use super::caller::Abilities;
use super::failure::Failure;
use super::payload::Payload;
use super::rest::{Rest, Sent, Slot};
use crate::game::{Caller, MessageId};
use crate::view::Message;

/// Discord's time for the callback.
pub const ANSWER_TIME: Duration = Duration::from_secs(3);
/// A full answer that has not arrived by then gives way to a deferral, which is small.
const FULL_ANSWER_TIME: Duration = Duration::from_millis(2200);
const SHORTEST_ATTEMPT: Duration = Duration::from_millis(500);
const DEFERRAL_PAUSE: Duration = Duration::from_millis(200);
/// A minute short of the token's fifteen.
const TOKEN_LIFE: Duration = Duration::from_mins(14);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    Public,
    Private,
}

/// The answer that an interaction will probably get, which a deferral has to announce.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Expected {
    Reply(Audience),
    /// A change to the clicked message.
    Update,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum State {
    Unanswered,
    /// "Thinking…" is showing.
    Placeholder(Audience),
    /// The original is the clicked message.
    Acknowledged,
    /// The original is our reply.
    Replied,
}

/// The means to change a message for as long as an interaction's token lives.
#[derive(Clone)]
pub struct Handle {
    pub token: Arc<str>,
    pub slot: Slot,
    pub message: Option<MessageId>,
    expires: Instant,
}

impl Handle {
    pub fn is_live(&self) -> bool {
        Instant::now() < self.expires
    }

    pub fn to_follow_up(&self, message: MessageId) -> Self {
        Self {
            slot: Slot::FollowUp(message),
            message: Some(message),
            ..self.clone()
        }
    }
}

pub struct Responder {
    pub caller: Caller,
    pub abilities: Abilities,
    pub clicked: Option<MessageId>,
    pub received: Instant,
    rest: Arc<Rest>,
    id: InteractionId,
    token: Arc<str>,
    expected: Expected,
    state: Mutex<State>,
}

impl Responder {
    pub fn new(
        rest: Arc<Rest>,
        (id, token): (InteractionId, &str),
        (caller, abilities): (Caller, Abilities),
        clicked: Option<MessageId>,
        expected: Expected,
    ) -> Self {
        let state = Mutex::new(State::Unanswered);
        Self {
            caller,
            abilities,
            clicked,
            received: Instant::now(),
            rest,
            id,
            token: token.into(),
            expected,
            state,
        }
    }

    /// Whether the player still waits for a first answer.
    pub async fn is_awaited(&self) -> bool {
        matches!(
            *self.state.lock().await,
            State::Unanswered | State::Placeholder(_)
        )
    }

    /// Buys time, unless the interaction has been answered.
    pub async fn defer(&self) -> Sent<()> {
        let mut state = self.state.lock().await;
        if *state == State::Unanswered {
            self.send_deferral(&mut state).await
        } else {
            Ok(())
        }
    }

    /// Sends a new message. The handle lacks the message's id if the callback itself carried it.
    pub async fn reply(&self, payload: &Payload, audience: Audience) -> Sent<Handle> {
        let private = audience == Audience::Private;
        let mut state = self.state.lock().await;
        if *state == State::Unanswered {
            let response =
                CreateInteractionResponse::Message(payload.response().ephemeral(private));
            if self.answer(&mut state, response, State::Replied).await? {
                return Ok(self.handle(None));
            }
        }
        let State::Placeholder(announced) = *state else {
            return Ok(self
                .handle(None)
                .to_follow_up(self.rest.follow_up(&self.token, payload, private).await?));
        };
        if announced == audience && !payload.pings() {
            let id = self
                .rest
                .edit_by_token(&self.token, Slot::Original, payload)
                .await?;
            *state = State::Replied;
            return Ok(self.handle(Some(id)));
        }
        // An edit never pings, and the audience is fixed. So the placeholder is filled, or the
        // follow-up would take its place, and then removed.
        self.rest
            .edit_by_token(&self.token, Slot::Original, &Message::plain("…").into())
            .await?;
        *state = State::Replied;
        let sent = self.rest.follow_up(&self.token, payload, private).await;
        if let Err(failure) = self.rest.delete_by_token(&self.token, Slot::Original).await {
            tracing::debug!(%failure, "a placeholder stays");
        }
        Ok(self.handle(None).to_follow_up(sent?))
    }

    /// Changes the clicked message.
    pub async fn update(&self, payload: &Payload) -> Sent<Handle> {
        let mut state = self.state.lock().await;
        if *state == State::Unanswered {
            let response = CreateInteractionResponse::UpdateMessage(payload.response());
            if self
                .answer(&mut state, response, State::Acknowledged)
                .await?
            {
                return Ok(self.handle(self.clicked));
            }
        }
        if *state != State::Acknowledged {
            return Err(Failure::AlreadyAnswered);
        }
        self.rest
            .edit_by_token(&self.token, Slot::Original, payload)
            .await?;
        Ok(self.handle(self.clicked))
    }

    /// Says whether `response` arrived. If not, the interaction has been deferred instead.
    async fn answer(
        &self,
        state: &mut State,
        response: CreateInteractionResponse,
        then: State,
    ) -> Sent<bool> {
        let limit = FULL_ANSWER_TIME
            .saturating_sub(self.received.elapsed())
            .max(SHORTEST_ATTEMPT);
        let mut sent = self
            .rest
            .callback(self.id, &self.token, response, limit)
            .await;
        if sent.as_ref().is_err_and(Failure::may_pass) {
            // The deferral also tells us whether only Discord's reply was lost.
            sent = match self.send_deferral(state).await {
                Ok(()) => return Ok(false),
                Err(Failure::AlreadyAnswered) => Ok(()),
                Err(failure) => Err(failure),
            };
        }
        sent?;
        *state = then;
        Ok(true)
    }

    async fn send_deferral(&self, state: &mut State) -> Sent<()> {
        let (response, then) = match self.expected {
            Expected::Update => (CreateInteractionResponse::Acknowledge, State::Acknowledged),
            Expected::Reply(audience) => {
                let placeholder = CreateInteractionResponseMessage::new()
                    .ephemeral(audience == Audience::Private);
                (
                    CreateInteractionResponse::Defer(placeholder),
                    State::Placeholder(audience),
                )
            }
        };
        let mut is_retry = false;
        loop {
            let limit =
                (ANSWER_TIME.saturating_sub(self.received.elapsed()) / 2).max(SHORTEST_ATTEMPT);
            match self
                .rest
                .callback(self.id, &self.token, response.clone(), limit)
                .await
            {
                Err(Failure::AlreadyAnswered) if is_retry => break,
                Err(failure) if failure.may_pass() && self.received.elapsed() < ANSWER_TIME => {
                    sleep(DEFERRAL_PAUSE).await
                }
                Err(failure) => return Err(failure),
                Ok(()) => break,
            }
            is_retry = true;
        }
        *state = then;
        Ok(())
    }

    fn handle(&self, message: Option<MessageId>) -> Handle {
        Handle {
            token: Arc::clone(&self.token),
            slot: Slot::Original,
            message,
            expires: self.received + TOKEN_LIFE,
        }
    }
}
