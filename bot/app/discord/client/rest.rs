//! The REST routes that the bot uses.

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use quick_cache::sync::Cache;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};
use serde_json::json;
use serenity::all::{self as discord, ApplicationId, MessageFlags};
use serenity::http::{LightMethod, Route};
use tokio::time::Instant;

use super::config::DiscordConfig;
use super::failure::{Failure, Sent};
use super::http::{Http, HttpRequest, Reply};
use super::invalid_requests::InvalidRequests;
use super::payload::Payload;
use crate::basics::{ChannelId, Clock, MessageId, Scope, UserId};
use crate::discord::metrics::Metrics;

/// A token lives for fifteen minutes, and we stop using it a minute early.
const TOKEN_LIFE: Duration = Duration::from_mins(14);
const DM_CACHE_CAPACITY: usize = 20_000;
/// A new post can get past this many deleted posts with its nonce.
const SPARE_NONCES: u64 = 4;

/// A handle reaches a message for as long as an interaction's token lives.
#[derive(Clone)]
pub struct Handle {
    /// The id is unknown until Discord has told us.
    pub message: Option<MessageId>,
    pub(super) token: Arc<str>,
    pub(super) channel: Option<ChannelId>,
    pub(super) is_original: bool,
    pub(super) received: Instant,
}

impl Handle {
    pub fn is_live(&self) -> bool {
        self.received.elapsed() < TOKEN_LIFE
    }
}

/// The parts of a message that we read.
#[derive(Deserialize)]
pub struct PostedMessage {
    id: discord::MessageId,
    flags: Option<MessageFlags>,
    #[serde(default)]
    embeds: Vec<PostedEmbed>,
}

#[derive(Deserialize)]
pub(super) struct PostedEmbed {
    pub title: Option<String>,
    pub description: Option<String>,
    pub footer: Option<PostedFooter>,
}

#[derive(Deserialize)]
pub(super) struct PostedFooter {
    pub text: String,
}

impl PostedMessage {
    pub fn id(&self) -> MessageId {
        MessageId(self.id.into())
    }

    /// Whether it still says "thinking…".
    pub fn is_placeholder(&self) -> bool {
        self.flags
            .is_some_and(|it| it.contains(MessageFlags::LOADING))
    }

    fn embed_text(&self) -> Option<[&str; 2]> {
        let embed = self.embeds.first()?;
        let footer = embed.footer.as_ref().map(|footer| footer.text.as_str());
        Some([embed.description.as_deref(), footer].map(Option::unwrap_or_default))
    }
}

#[derive(Deserialize)]
pub(super) struct WithId {
    pub id: discord::GenericId,
}

pub struct Rest {
    pub(super) http: Http,
    application: OnceLock<ApplicationId>,
    /// Discord blocks a bot that opens many DM channels, so each is opened once.
    dm_channels: Cache<UserId, ChannelId>,
}

impl Rest {
    pub fn new(config: &DiscordConfig, clock: Clock, metrics: Metrics) -> anyhow::Result<Self> {
        Ok(Self {
            http: Http::new(config, clock, metrics)?,
            dm_channels: Cache::new(DM_CACHE_CAPACITY),
            application: OnceLock::new(),
        })
    }

    pub(super) fn set_application(&self, id: ApplicationId) {
        _ = self.application.set(id);
    }

    pub(super) fn application(&self) -> ApplicationId {
        let id = self.application.get();
        *id.expect("the start-up reads it before all else")
    }

    pub(super) fn bot(&self) -> UserId {
        UserId(self.application().into())
    }

    /// Returns how many more requests could be sent within `time`.
    pub fn room_within(&self, time: Duration) -> usize {
        self.http.spacing.room_within(time)
    }

    pub fn tidy(&self) {
        self.http.limits.tidy();
        self.http.invalid.tidy();
    }

    pub fn invalid_requests(&self) -> &InvalidRequests {
        &self.http.invalid
    }

    pub(super) async fn get<T: DeserializeOwned>(&self, route: Route<'_>) -> Sent<T> {
        let request = HttpRequest::new(LightMethod::Get, route);
        self.http.send_idempotent(&request).await?.read()
    }

    pub(super) async fn put(&self, route: Route<'_>, body: &impl Serialize) -> Sent<()> {
        self.send(HttpRequest::new(LightMethod::Put, route).json(body))
            .await
    }

    /// Sends a request that is harmless when repeated, and ignores the reply's body.
    pub(super) async fn send(&self, request: HttpRequest<'_>) -> Sent<()> {
        self.http.send_idempotent(&request).await.map(drop)
    }

    /// Sends a request with no effect, to learn whether Discord answers.
    pub async fn probe(&self) -> Sent<()> {
        let request = HttpRequest::new(LightMethod::Get, Route::UserMe);
        self.http.send_once(&request).await.map(drop)
    }

    /// Whether the channel is known to be deleted, or to be a locked thread.
    pub async fn is_closed(&self, channel: ChannelId) -> bool {
        let channel_id = channel.0.into();
        let found: Sent<serde_json::Value> = self.get(Route::Channel { channel_id }).await;
        match found {
            Ok(channel) => channel["thread_metadata"]["locked"] == true,
            Err(failure) => failure == Failure::ChannelClosed,
        }
    }

    pub async fn is_in_server(&self, server: Scope) -> Sent<bool> {
        let guild_id = server.0.into();
        match self.get::<IgnoredAny>(Route::Guild { guild_id }).await {
            Ok(_) => Ok(true),
            Err(Failure::NotInServer | Failure::Unreachable) => Ok(false),
            Err(failure) => Err(failure),
        }
    }

    fn route_of<'a>(&self, handle: &'a Handle) -> Sent<Route<'a>> {
        let (application_id, token) = (self.application(), &*handle.token);
        if handle.is_original {
            return Ok(Route::WebhookOriginalInteractionResponse {
                application_id,
                token,
            });
        }
        let message_id = handle.message.ok_or(Failure::TokenExpired)?.0.into();
        Ok(Route::WebhookFollowupMessage {
            application_id,
            token,
            message_id,
        })
    }

    pub async fn read_by_token(&self, handle: &Handle) -> Sent<PostedMessage> {
        let request =
            HttpRequest::new(LightMethod::Get, self.route_of(handle)?).origin(handle.channel);
        self.http.send_idempotent(&request).await?.read()
    }

    /// Returns the handle again, with the message's id.
    pub async fn edit_by_token(&self, handle: &Handle, payload: &Payload) -> Sent<Handle> {
        let request = edit_request(self.route_of(handle)?, payload).origin(handle.channel);
        let edited: PostedMessage = self.http.send_idempotent(&request).await?.read()?;
        Ok(Handle {
            message: Some(edited.id()),
            ..handle.clone()
        })
    }

    pub async fn delete_by_token(&self, handle: &Handle) -> Sent<()> {
        let request = HttpRequest::new(LightMethod::Delete, self.route_of(handle)?);
        self.send(request.origin(handle.channel)).await
    }

    /// A follow-up has no nonce, so a retry could post it twice. If its reply is lost, a public one
    /// counts as sent, with no id. A private one is sent again, because a duplicate does no harm.
    pub async fn follow_up(
        &self,
        handle: &Handle,
        payload: &Payload,
        private: bool,
    ) -> Sent<Handle> {
        let route = Route::WebhookFollowupMessages {
            application_id: self.application(),
            token: &handle.token,
        };
        let request = HttpRequest::new(LightMethod::Post, route)
            .origin(handle.channel)
            .json(&payload.body().private(private))
            .with_uploads_of(payload);
        let sent = match private {
            true => self.http.send_idempotent(&request).await,
            false => self.http.send_at_most_once(&request).await,
        };
        let message = match sent.and_then(|reply| reply.read::<PostedMessage>()) {
            Err(Failure::Unheard(_)) if !private => None,
            sent => Some(sent?.id()),
        };
        Ok(Handle {
            message,
            is_original: false,
            ..handle.clone()
        })
    }

    /// Discord answers a repeated `nonce` with the earlier message, which is then brought up to date.
    pub async fn post(&self, channel: ChannelId, payload: &Payload, nonce: u64) -> Sent<MessageId> {
        let send = |nonce| async move {
            let request = post_request(channel, payload, nonce);
            self.http.send_idempotent(&request).await
        };
        let posted = post_with_spare_nonces(nonce, send).await?;
        if posted.embed_text() != payload.embed_text() {
            self.edit(channel, posted.id(), payload).await?;
        }
        Ok(posted.id())
    }

    /// After any failure but `Unheard`, the post is known not to have been made.
    pub async fn post_at_most_once(
        &self,
        channel: ChannelId,
        payload: &Payload,
        nonce: u64,
    ) -> Sent<MessageId> {
        let send = |nonce| async move {
            let request = post_request(channel, payload, nonce);
            self.http.send_at_most_once(&request).await
        };
        Ok(post_with_spare_nonces(nonce, send).await?.id())
    }

    pub async fn edit(
        &self,
        channel: ChannelId,
        message: MessageId,
        payload: &Payload,
    ) -> Sent<()> {
        let request = edit_request(message_route(channel, message), payload);
        self.send(request).await
    }

    /// Edits a message that a new one cannot replace. Discord's limit on its edits gives `RateLimited`.
    pub async fn edit_lasting(
        &self,
        channel: ChannelId,
        message: MessageId,
        payload: &Payload,
    ) -> Sent<()> {
        let route = message_route(channel, message);
        let mut request = HttpRequest::new(LightMethod::Patch, route).json(&payload.body());
        request.waits_to_edit = true;
        request.max_wait = Duration::from_secs(1);
        self.send(request).await
    }

    pub async fn delete(&self, channel: ChannelId, message: MessageId) -> Sent<()> {
        let route = message_route(channel, message);
        self.send(HttpRequest::new(LightMethod::Delete, route))
            .await
    }

    pub async fn direct_message(&self, user: UserId, payload: &Payload, nonce: u64) -> Sent<()> {
        let channel = self.direct_channel(user).await?;
        self.post(channel, payload, nonce).await.map(drop)
    }

    pub async fn direct_channel(&self, user: UserId) -> Sent<ChannelId> {
        let open = async {
            let request = HttpRequest::new(LightMethod::Post, Route::UserMeDmChannels)
                .json(&json!({ "recipient_id": user.to_string() }));
            let channel: WithId = self.http.send_idempotent(&request).await?.read()?;
            Ok(ChannelId(channel.id.into()))
        };
        self.dm_channels.get_or_insert_async(&user, open).await
    }
}

/// Discord answers the nonce of a deleted message with "Unknown Message", so the next nonce is tried.
/// A retry uses the same nonces in the same order, so it makes no second post.
async fn post_with_spare_nonces<F: Future<Output = Sent<Reply>>>(
    nonce: u64,
    send: impl Fn(u64) -> F,
) -> Sent<PostedMessage> {
    for step in 0..=SPARE_NONCES {
        match send(nonce.wrapping_add(step)).await {
            Err(Failure::MessageGone) => {}
            reply => return reply?.read(),
        }
    }
    Err(Failure::Transient("the post keeps being deleted".into()))
}

fn post_request(channel: ChannelId, payload: &Payload, nonce: u64) -> HttpRequest<'_> {
    let channel_id = channel.0.into();
    HttpRequest::new(LightMethod::Post, Route::ChannelMessages { channel_id })
        .json(&payload.body().nonce(nonce))
        .with_uploads_of(payload)
}

fn edit_request<'a>(route: Route<'a>, payload: &'a Payload) -> HttpRequest<'a> {
    let request = HttpRequest::new(LightMethod::Patch, route);
    request.json(&payload.body()).with_uploads_of(payload)
}

fn message_route(channel: ChannelId, message: MessageId) -> Route<'static> {
    Route::ChannelMessage {
        channel_id: channel.0.into(),
        message_id: message.0.into(),
    }
}

#[cfg(test)]
mod tests {
    use std::time::SystemTime;

    use foxgeese_sandbox::{Config, Fault, Sandbox, Server, User};
    use prometheus_client::registry::Registry;

    use super::*;
    use crate::view::Message;

    async fn connected() -> (Sandbox, Rest, ChannelId) {
        let config = Config::new("Bot").user(User::new("Ann"));
        let config = config.server(Server::new("Club").channel("general"));
        let sandbox = Sandbox::start(config).await.unwrap();
        let config = DiscordConfig::for_stand_in(&sandbox.api_base(), sandbox.token()).unwrap();
        let metrics = Metrics::new(&mut Registry::default());
        let rest = Rest::new(&config, Clock(Arc::new(SystemTime::now)), metrics).unwrap();
        let channel = sandbox.place_id("general").to_string().parse().unwrap();
        (sandbox, rest, channel)
    }

    #[tokio::test]
    async fn a_post_whose_first_copy_was_deleted_is_made_again_and_only_once() {
        let (sandbox, rest, channel) = connected().await;
        let payload = Payload::from(Message::plain("Your move"));
        rest.post(channel, &payload, u64::MAX).await.unwrap();
        sandbox.delete_message(sandbox.messages("general")[0].id);
        let again = rest.post(channel, &payload, u64::MAX).await.unwrap();
        let repeated = rest.post_at_most_once(channel, &payload, u64::MAX).await;
        assert_eq!(repeated, Ok(again));
        assert_eq!(sandbox.messages("general").len(), 1);
    }

    #[tokio::test]
    async fn a_ban_by_cloudflare_pauses_every_route() {
        let (sandbox, rest, channel) = connected().await;
        sandbox.fail_all(Fault::CloudflareBan(Duration::from_hours(1)));
        let payload = Payload::from(Message::plain("Your move"));
        let route = Route::InteractionResponse {
            interaction_id: 1.into(),
            token: "token",
        };
        let callback = HttpRequest::new(LightMethod::Post, route);
        let failures = [
            rest.probe().await.unwrap_err(),
            rest.post(channel, &payload, 1).await.unwrap_err(),
            rest.send(callback).await.unwrap_err(),
        ];
        assert!(
            failures
                .iter()
                .all(|it| it.pause() > Duration::from_mins(50))
        );
        assert_eq!(sandbox.requests().len(), 1);
    }
}
