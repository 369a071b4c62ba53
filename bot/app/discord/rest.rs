//! Requests to Discord: two clients, time limits, retries and pacing.

use std::sync::Arc;
use std::time::Duration;

use serenity::all::{
    self as discord, Builder, CreateInteractionResponse, Http, HttpBuilder, InteractionId, Nonce,
};
use tokio::sync::Mutex;
use tokio::time::{Interval, MissedTickBehavior, interval, sleep, timeout};

use super::failure::Failure;
use super::payload::Payload;
use crate::config::DiscordConfig;
use crate::game::{ChannelId, MessageId, UserId};
use crate::metrics::Metrics;

pub type Sent<T> = Result<T, Failure>;

pub const TIME_LIMIT: Duration = Duration::from_secs(5);
/// For requests that serenity makes by itself, and above any limit of ours.
const CLIENT_TIME_LIMIT: Duration = Duration::from_secs(30);
const RETRY_PAUSES: [Duration; 2] = [Duration::from_millis(250), Duration::from_secs(1)];
/// 40 a second, under Discord's global 50. Interaction routes are exempt.
const CHANNEL_PACE: Duration = Duration::from_millis(25);
const MOST_BUCKETS: usize = 5000;

/// A message that an interaction's token can reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Original,
    FollowUp(MessageId),
}

pub struct Rest {
    /// Has no rate limiter, which would put all edits in one bucket and leak one for each interaction.
    interactions: Http,
    channels: Http,
    pace: Mutex<Interval>,
    metrics: Arc<Metrics>,
}

pub fn client(config: &DiscordConfig, limited: bool) -> anyhow::Result<Http> {
    let mut transport = reqwest::Client::builder().timeout(CLIENT_TIME_LIMIT);
    let mut builder = HttpBuilder::new(config.token.reveal()).ratelimiter_disabled(!limited);
    if let Some(base) = &config.api_base {
        // The limiter ignores the address, and would call the real Discord.
        builder = builder.proxy(base.as_str()).ratelimiter_disabled(true);
        transport = transport.no_proxy();
    }
    Ok(builder.client(transport.build()?).build())
}

/// Only for requests that are harmless when repeated.
async fn persist<T, F: Future<Output = Sent<T>>>(attempt: impl Fn() -> F) -> Sent<T> {
    for pause in RETRY_PAUSES {
        match attempt().await {
            Err(failure) if failure.may_pass() => sleep(pause).await,
            settled => return settled,
        }
    }
    attempt().await
}

impl Rest {
    pub fn new(config: &DiscordConfig, metrics: Arc<Metrics>) -> anyhow::Result<Self> {
        let mut pace = interval(CHANNEL_PACE);
        pace.set_missed_tick_behavior(MissedTickBehavior::Delay);
        Ok(Self {
            interactions: client(config, false)?,
            channels: client(config, true)?,
            pace: Mutex::new(pace),
            metrics,
        })
    }

    async fn once<T>(
        &self,
        limit: Duration,
        request: impl Future<Output = serenity::Result<T>>,
    ) -> Sent<T> {
        let sent = match timeout(limit, request).await {
            Ok(answer) => answer.map_err(Failure::from),
            Err(_) => Err(Failure::Passing(
                "Discord did not answer in time".to_owned(),
            )),
        };
        self.metrics.count_request(match &sent {
            Ok(_) => "done",
            Err(failure) if failure.may_pass() => "failed",
            Err(_) => "refused",
        });
        sent
    }

    pub fn set_application(&self, id: discord::ApplicationId) {
        self.interactions.set_application_id(id);
        self.channels.set_application_id(id);
    }

    /// Makes a repeatable request on a route that counts toward the global rate limit.
    pub async fn paced<'a, T, F>(
        &'a self,
        limit: Duration,
        request: impl Fn(&'a Http) -> F,
    ) -> Sent<T>
    where
        F: Future<Output = serenity::Result<T>>,
    {
        persist(|| async {
            self.pace.lock().await.tick().await;
            self.once(limit, request(&self.channels)).await
        })
        .await
    }

    /// serenity keeps a bucket for every channel that it has ever posted in.
    pub async fn tidy(&self) {
        if let Some(limiter) = &self.channels.ratelimiter {
            let buckets = limiter.routes();
            let mut buckets = buckets.write().await;
            if buckets.len() > MOST_BUCKETS {
                buckets.clear();
            }
        }
    }

    pub async fn callback(
        &self,
        id: InteractionId,
        token: &str,
        response: CreateInteractionResponse,
        limit: Duration,
    ) -> Sent<()> {
        self.once(limit, response.execute(&self.interactions, (id, token)))
            .await
    }

    pub async fn original_id(&self, token: &str) -> Sent<MessageId> {
        let message = persist(|| {
            self.once(
                TIME_LIMIT,
                self.interactions.get_original_interaction_response(token),
            )
        })
        .await?;
        Ok(MessageId(message.id.into()))
    }

    pub async fn edit_by_token(
        &self,
        token: &str,
        slot: Slot,
        payload: &Payload,
    ) -> Sent<MessageId> {
        let edit = || async {
            match slot {
                Slot::Original => {
                    payload
                        .edit_of_original()
                        .execute(&self.interactions, token)
                        .await
                }
                Slot::FollowUp(id) => {
                    payload
                        .follow_up()
                        .execute(&self.interactions, (Some(id.0.into()), token))
                        .await
                }
            }
        };
        Ok(MessageId(
            persist(|| self.once(payload.time_limit(), edit()))
                .await?
                .id
                .into(),
        ))
    }

    pub async fn delete_by_token(&self, token: &str, slot: Slot) -> Sent<()> {
        let delete = || async {
            match slot {
                Slot::Original => {
                    self.interactions
                        .delete_original_interaction_response(token)
                        .await
                }
                Slot::FollowUp(id) => {
                    self.interactions
                        .delete_followup_message(token, id.0.into())
                        .await
                }
            }
        };
        persist(|| self.once(TIME_LIMIT, delete())).await
    }

    /// A follow-up has no nonce. Only a private one is retried, since a double does no harm there.
    pub async fn follow_up(
        &self,
        token: &str,
        payload: &Payload,
        private: bool,
    ) -> Sent<MessageId> {
        let send = || {
            self.once(
                payload.time_limit(),
                payload
                    .follow_up()
                    .ephemeral(private)
                    .execute(&self.interactions, (None, token)),
            )
        };
        let message = if private {
            persist(send).await?
        } else {
            send().await?
        };
        Ok(MessageId(message.id.into()))
    }

    /// Discord answers a repeated `nonce` with the earlier message, which is then brought up to date.
    pub async fn post(&self, channel: ChannelId, payload: &Payload, nonce: u64) -> Sent<MessageId> {
        let post = || {
            payload
                .post()
                .nonce(Nonce::String(nonce.to_string()))
                .enforce_nonce(true)
        };
        let posted = self
            .paced(payload.time_limit(), |http| {
                post().execute(http, (channel.0.into(), None))
            })
            .await?;
        let id = MessageId(posted.id.into());
        if !payload.reads_like(&posted) {
            self.edit(channel, id, payload).await?;
        }
        Ok(id)
    }

    pub async fn edit(
        &self,
        channel: ChannelId,
        message: MessageId,
        payload: &Payload,
    ) -> Sent<()> {
        let target = (channel.0.into(), message.0.into(), None);
        self.paced(payload.time_limit(), |http| {
            payload.edit().execute(http, target)
        })
        .await
        .map(drop)
    }

    pub async fn delete(&self, channel: ChannelId, message: MessageId) -> Sent<()> {
        self.paced(TIME_LIMIT, |http| {
            http.delete_message(channel.0.into(), message.0.into(), None)
        })
        .await
    }

    pub async fn direct_message(&self, user: UserId, payload: &Payload, nonce: u64) -> Sent<()> {
        let recipient = serde_json::json!({ "recipient_id": user.to_string() });
        let channel = self
            .paced(TIME_LIMIT, |http| http.create_private_channel(&recipient))
            .await?;
        self.post(ChannelId(channel.id.into()), payload, nonce)
            .await
            .map(drop)
    }
}
