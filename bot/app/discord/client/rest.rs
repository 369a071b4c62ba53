//! The REST routes that the bot uses.

use std::num::NonZeroU64;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use quick_cache::sync::Cache;
use reqwest::Method;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};
use serde_json::json;
use serenity::all::{self as discord, ApplicationId, InteractionId, MessageFlags};
use serenity::http::Route;
use tokio::time::Instant;

use super::config::DiscordConfig;
use super::failure::{Failure, Sent};
use super::http::{Http, HttpRequest, Reply};
use super::invalid_requests::InvalidRequests;
use super::payload::{Payload, Upload};
use crate::basics::{ChannelId, Clock, MessageId, Scope, UserId};
use crate::discord::metrics::Metrics;

/// A minute short of a token's fifteen.
const TOKEN_LIFE: Duration = Duration::from_mins(14);
const DM_CHANNELS_KEPT: usize = 20_000;
/// How many deleted posts in a row a new one may have to get past.
const SPARE_NONCES: u64 = 4;

/// The means to reach a message for as long as an interaction's token lives.
#[derive(Clone)]
pub struct Handle {
    /// Unknown until Discord has told us.
    pub message: Option<MessageId>,
    token: Arc<str>,
    channel: Option<ChannelId>,
    is_original: bool,
    expires: Instant,
}

impl Handle {
    pub(super) fn to_original(
        token: Arc<str>,
        channel: Option<ChannelId>,
        received: Instant,
        message: Option<MessageId>,
    ) -> Self {
        Self {
            message,
            token,
            channel,
            is_original: true,
            expires: received + TOKEN_LIFE,
        }
    }

    pub fn is_live(&self) -> bool {
        Instant::now() < self.expires
    }
}

/// The parts of a message that we read.
#[derive(Deserialize)]
pub struct Posted {
    id: discord::MessageId,
    flags: Option<MessageFlags>,
    #[serde(default)]
    embeds: Vec<PostedEmbed>,
}

#[derive(Deserialize)]
struct PostedEmbed {
    description: Option<String>,
    footer: Option<PostedFooter>,
}

#[derive(Deserialize)]
pub(super) struct PostedFooter {
    pub text: String,
}

impl Posted {
    pub fn id(&self) -> MessageId {
        MessageId(self.id.into())
    }

    /// Whether it still says "thinking…".
    pub fn is_placeholder(&self) -> bool {
        self.flags
            .is_some_and(|flags| flags.contains(MessageFlags::LOADING))
    }

    fn card_words(&self) -> Option<[&str; 2]> {
        let embed = self.embeds.first()?;
        let footer = embed.footer.as_ref().map(|footer| footer.text.as_str());
        Some([embed.description.as_deref(), footer].map(Option::unwrap_or_default))
    }
}

#[derive(Deserialize)]
pub(super) struct Identified {
    pub id: discord::GenericId,
}

pub struct Rest {
    pub(super) http: Http,
    application: OnceLock<ApplicationId>,
    /// Discord blocks a bot that opens many, so each is opened once.
    dm_channels: Cache<UserId, ChannelId>,
}

impl Rest {
    pub fn new(config: &DiscordConfig, clock: Clock, metrics: Metrics) -> anyhow::Result<Self> {
        Ok(Self {
            http: Http::new(config, clock, metrics)?,
            dm_channels: Cache::new(DM_CHANNELS_KEPT),
            application: OnceLock::new(),
        })
    }

    pub(super) fn set_application(&self, id: ApplicationId) {
        _ = self.application.set(id);
    }

    pub(super) fn application(&self) -> ApplicationId {
        *self
            .application
            .get()
            .expect("the start-up reads it before all else")
    }

    /// How many more requests could go within `time` at our pace.
    pub fn room_within(&self, time: Duration) -> usize {
        self.http.pace.room_within(time)
    }

    pub fn tidy(&self) {
        self.http.limits.tidy();
        self.http.invalid.tidy();
    }

    pub fn invalid_requests(&self) -> &InvalidRequests {
        &self.http.invalid
    }

    pub(super) async fn get<T: DeserializeOwned>(&self, route: Route<'_>) -> Sent<T> {
        let request = HttpRequest::new(Method::GET, route);
        self.http.persist(&request).await?.read()
    }

    pub(super) async fn put(&self, route: Route<'_>, body: &impl Serialize) -> Sent<()> {
        let request = HttpRequest::new(Method::PUT, route).json(body);
        self.http.persist(&request).await.map(drop)
    }

    /// A request with no effect, to learn whether Discord answers.
    pub async fn probe(&self) -> Sent<()> {
        let request = HttpRequest::new(Method::GET, Route::UserMe);
        self.http.try_once(&request).await.map(drop)
    }

    /// Whether the channel is known to be deleted, or to be a locked thread.
    pub async fn is_closed(&self, channel: ChannelId) -> bool {
        let channel_id = channel.0.into();
        match self
            .get::<serde_json::Value>(Route::Channel { channel_id })
            .await
        {
            Ok(channel) => channel["thread_metadata"]["locked"] == true,
            Err(failure) => failure == Failure::ChannelClosed,
        }
    }

    pub async fn is_in_server(&self, server: Scope) -> Sent<bool> {
        let route = Route::Guild {
            guild_id: server.0.into(),
        };
        match self.get::<IgnoredAny>(route).await {
            Ok(_) => Ok(true),
            Err(Failure::NotInServer | Failure::Unreachable) => Ok(false),
            Err(failure) => Err(failure),
        }
    }

    /// One try. Gives the id of the message that it made or changed, if Discord says.
    pub(super) async fn callback(
        &self,
        (interaction_id, token, channel): (InteractionId, &str, Option<ChannelId>),
        body: &impl Serialize,
        uploads: &[Upload],
        wants_id: bool,
    ) -> Sent<Option<MessageId>> {
        #[derive(Deserialize)]
        struct Response {
            interaction: Outcome,
        }
        #[derive(Deserialize)]
        struct Outcome {
            response_message_id: discord::MessageId,
        }
        let route = Route::InteractionResponse {
            interaction_id,
            token,
        };
        let request = HttpRequest::new(Method::POST, route)
            .origin(channel)
            .query(if wants_id { "?with_response=true" } else { "" })
            .json(body)
            .uploads(uploads);
        let reply = self.http.try_once(&request).await?;
        let response = wants_id.then(|| reply.read::<Response>().ok()).flatten();
        Ok(response.map(|response| MessageId(response.interaction.response_message_id.into())))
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

    pub async fn read_by_token(&self, handle: &Handle) -> Sent<Posted> {
        let request = HttpRequest::new(Method::GET, self.route_of(handle)?).origin(handle.channel);
        self.http.persist(&request).await?.read()
    }

    /// Gives the handle again, with the message's id.
    pub async fn edit_by_token(&self, handle: &Handle, payload: &Payload) -> Sent<Handle> {
        let edited: Posted = self
            .patch(self.route_of(handle)?, handle.channel, payload)
            .await?
            .read()?;
        Ok(Handle {
            message: Some(edited.id()),
            ..handle.clone()
        })
    }

    pub async fn delete_by_token(&self, handle: &Handle) -> Sent<()> {
        self.remove(self.route_of(handle)?, handle.channel).await
    }

    /// A follow-up has no nonce. So a public one whose reply is lost counts as sent, with no id; a
    /// private one is sent again, since a double does no harm there.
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
        let request = HttpRequest::new(Method::POST, route)
            .origin(handle.channel)
            .json(&payload.body().private(private))
            .parts_of(payload);
        let sent = match private {
            true => self.http.persist(&request).await,
            false => self.http.at_most_once(&request).await,
        };
        let message = match sent.and_then(|reply| reply.read::<Posted>()) {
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
        let send =
            |nonce| async move { self.http.persist(&posting(channel, payload, nonce)).await };
        let posted = post_anew(nonce, send).await?;
        if posted.card_words() != payload.card_words() {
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
            let request = posting(channel, payload, nonce);
            self.http.at_most_once(&request).await
        };
        Ok(post_anew(nonce, send).await?.id())
    }

    pub async fn edit(
        &self,
        channel: ChannelId,
        message: MessageId,
        payload: &Payload,
    ) -> Sent<()> {
        self.patch(message_route(channel.0, message.0), None, payload)
            .await
            .map(drop)
    }

    /// For a text that no new message can replace. A limit on its edits comes back as a pause.
    pub async fn edit_lasting(
        &self,
        channel: ChannelId,
        message: MessageId,
        payload: &Payload,
    ) -> Sent<()> {
        let request = HttpRequest::new(Method::PATCH, message_route(channel.0, message.0));
        let request = request
            .json(&payload.body())
            .waiting_to_edit()
            .patience(Duration::from_secs(1));
        self.http.persist(&request).await.map(drop)
    }

    pub async fn delete(&self, channel: ChannelId, message: MessageId) -> Sent<()> {
        self.remove(message_route(channel.0, message.0), None).await
    }

    pub async fn direct_message(&self, user: UserId, payload: &Payload, nonce: u64) -> Sent<()> {
        self.post(self.direct_channel(user).await?, payload, nonce)
            .await
            .map(drop)
    }

    pub async fn direct_channel(&self, user: UserId) -> Sent<ChannelId> {
        let open = async {
            let request = HttpRequest::new(Method::POST, Route::UserMeDmChannels)
                .json(&json!({ "recipient_id": user.to_string() }));
            let channel: Identified = self.http.persist(&request).await?.read()?;
            Ok(ChannelId(channel.id.into()))
        };
        self.dm_channels.get_or_insert_async(&user, open).await
    }

    async fn patch(
        &self,
        route: Route<'_>,
        origin: Option<ChannelId>,
        payload: &Payload,
    ) -> Sent<Reply> {
        let request = HttpRequest::new(Method::PATCH, route)
            .origin(origin)
            .json(&payload.body())
            .parts_of(payload);
        self.http.persist(&request).await
    }

    async fn remove(&self, route: Route<'_>, origin: Option<ChannelId>) -> Sent<()> {
        let request = HttpRequest::new(Method::DELETE, route).origin(origin);
        self.http.persist(&request).await.map(drop)
    }
}

/// Discord answers the nonce of a deleted message with "Unknown Message", so the next nonce is tried.
/// A repeat tries the same ones in the same order, and so makes no second post.
async fn post_anew<F: Future<Output = Sent<Reply>>>(
    nonce: u64,
    send: impl Fn(u64) -> F,
) -> Sent<Posted> {
    for step in 0..=SPARE_NONCES {
        match send(nonce.wrapping_add(step)).await {
            Err(Failure::MessageGone) => {}
            reply => return reply?.read(),
        }
    }
    Err(Failure::Transient(
        "the post keeps being deleted".to_owned(),
    ))
}

fn posting(channel: ChannelId, payload: &Payload, nonce: u64) -> HttpRequest<'_> {
    let channel_id = channel.0.into();
    HttpRequest::new(Method::POST, Route::ChannelMessages { channel_id })
        .json(&payload.body().nonce(nonce))
        .parts_of(payload)
}

fn message_route(channel: NonZeroU64, message: NonZeroU64) -> Route<'static> {
    Route::ChannelMessage {
        channel_id: channel.into(),
        message_id: message.into(),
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
        let failures = [
            rest.probe().await.unwrap_err(),
            rest.post(channel, &payload, 1).await.unwrap_err(),
            (rest
                .callback((1.into(), "token", None), &(), &[], false)
                .await)
                .unwrap_err(),
        ];
        assert!(
            failures
                .iter()
                .all(|it| it.pause() > Duration::from_mins(50))
        );
        assert_eq!(sandbox.requests().len(), 1);
    }
}
