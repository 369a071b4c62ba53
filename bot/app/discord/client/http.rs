//! Sending one request: its rate limits, its time limit, and trying again.
//!
//! serenity names the routes. Its client is not used, because it hides `Retry-After`, waits without
//! bound, and limits all interactions as one.

use std::hash::{BuildHasher, RandomState};
use std::time::Duration;

use bytes::Bytes;
use reqwest::header::{AUTHORIZATION, CONTENT_LENGTH, CONTENT_TYPE, HeaderMap, HeaderValue};
use reqwest::multipart::{Form, Part};
use reqwest::{Client, Method, RequestBuilder, StatusCode};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serenity::constants::USER_AGENT;
use serenity::http::Route;
use tokio::time::{Instant, sleep};

use super::config::DiscordConfig;
use super::failure::{Failure, Sent};
use super::invalid_requests::{Attempt, InvalidRequests};
use super::pace::Pace;
use super::payload::{Payload, Upload};
use super::rate_limits::{Key, RateLimits, number, seconds};
use crate::basics::Pauses;
use crate::basics::{ChannelId, Clock};
use crate::discord::metrics::{Ended, Metrics};

const DISCORD: &str = "https://discord.com";
const TIME_LIMIT: Duration = Duration::from_secs(5);
/// The slowest upload that we wait for.
const BYTES_A_SECOND: usize = 500_000;
const RETRY_PAUSES: [Duration; 2] = [Duration::from_millis(250), Duration::from_secs(1)];
/// A request usually waits this long in all for rate limits. Past it, its caller decides.
const RATE_LIMIT_PATIENCE: Duration = Duration::from_mins(1);
/// For a 429 that names no time, or next to none.
const SHORTEST_PAUSE: Duration = Duration::from_millis(250);
/// For a ban by Cloudflare that names no time.
const USUAL_BAN: Duration = Duration::from_mins(1);
const TOO_MANY_EDITS: u32 = 30046;
const THREAD_ARCHIVED: u32 = 50083;

pub struct HttpRequest<'a> {
    method: Method,
    route: Route<'a>,
    /// The channel of the interaction whose token the route holds.
    origin: Option<ChannelId>,
    query: &'a str,
    json: Option<String>,
    uploads: &'a [Upload],
    has_embeds: bool,
    patience: Duration,
    /// Whether to wait out the limit on editing an old message, rather than take the message for gone.
    waits_to_edit: bool,
}

impl<'a> HttpRequest<'a> {
    pub fn new(method: Method, route: Route<'a>) -> Self {
        Self {
            method,
            route,
            origin: None,
            query: "",
            json: None,
            uploads: &[],
            has_embeds: false,
            patience: RATE_LIMIT_PATIENCE,
            waits_to_edit: false,
        }
    }

    pub fn origin(self, origin: Option<ChannelId>) -> Self {
        Self { origin, ..self }
    }

    pub fn query(self, query: &'a str) -> Self {
        Self { query, ..self }
    }

    pub fn json(self, body: &impl Serialize) -> Self {
        let json = serde_json::to_string(body).expect("our bodies have only text for keys");
        Self {
            json: Some(json),
            ..self
        }
    }

    pub fn patience(self, patience: Duration) -> Self {
        Self { patience, ..self }
    }

    pub fn waiting_to_edit(self) -> Self {
        Self {
            waits_to_edit: true,
            ..self
        }
    }

    pub fn uploads(self, uploads: &'a [Upload]) -> Self {
        Self { uploads, ..self }
    }

    /// Adds a message's files, and notes whether it needs Embed Links.
    pub fn parts_of(self, payload: &'a Payload) -> Self {
        Self {
            has_embeds: payload.card_words().is_some(),
            ..self.uploads(payload.uploads())
        }
    }

    fn attempt(&self) -> Attempt {
        let has_files = !self.uploads.is_empty();
        let mut attempt = Attempt::new(self.method.clone(), self.route, self.origin, has_files);
        attempt.has_embeds = self.has_embeds;
        attempt
    }
}

/// The body of a reply that reports success.
pub struct Reply(Bytes);

impl Reply {
    pub fn read<T: DeserializeOwned>(&self) -> Sent<T> {
        serde_json::from_slice(&self.0)
            .map_err(|error| Failure::Unheard(format!("Discord's answer was unreadable: {error}")))
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct ErrorBody {
    code: u32,
    message: String,
    retry_after: Option<f64>,
    global: bool,
}

pub struct Http {
    pub limits: RateLimits,
    pub pace: Pace,
    pub pauses: Pauses,
    pub invalid: InvalidRequests,
    client: Client,
    base: String,
    authorization: HeaderValue,
    token_hasher: RandomState,
    metrics: Metrics,
}

impl Http {
    pub fn new(config: &DiscordConfig, clock: Clock, metrics: Metrics) -> anyhow::Result<Self> {
        let mut authorization = HeaderValue::try_from(format!("Bot {}", config.token.reveal()))?;
        authorization.set_sensitive(true);
        let client = Client::builder().user_agent(USER_AGENT);
        let (client, base) = match &config.api_base {
            Some(stand_in) => (client.no_proxy(), stand_in.as_str().trim_end_matches('/')),
            None => (client, DISCORD),
        };
        Ok(Self {
            limits: RateLimits::default(),
            pace: Pace::new(config.pauses),
            pauses: config.pauses,
            invalid: InvalidRequests::new(clock),
            client: client.build()?,
            base: base.to_owned(),
            authorization,
            token_hasher: RandomState::new(),
            metrics,
        })
    }

    /// For a request that is harmless when repeated.
    pub async fn persist(&self, request: &HttpRequest<'_>) -> Sent<Reply> {
        self.retry(request, |failure| {
            matches!(failure, Failure::Transient(_) | Failure::Unheard(_))
        })
        .await
    }

    /// For a request that must not be carried out twice.
    pub async fn at_most_once(&self, request: &HttpRequest<'_>) -> Sent<Reply> {
        self.retry(request, |failure| matches!(failure, Failure::Transient(_)))
            .await
    }

    async fn retry(
        &self,
        request: &HttpRequest<'_>,
        is_worth_it: fn(&Failure) -> bool,
    ) -> Sent<Reply> {
        let (mut pauses, mut patience) = (RETRY_PAUSES.into_iter(), request.patience);
        loop {
            let sent = self.try_once(request).await;
            let pause = match &sent {
                Err(Failure::RateLimited(wait)) if *wait <= patience => {
                    patience -= *wait;
                    Some(*wait)
                }
                Err(failure) if is_worth_it(failure) => pauses.next().map(|it| self.pauses.of(it)),
                _ => None,
            };
            match pause {
                Some(pause) => sleep(pause).await,
                None => return sent,
            }
        }
    }

    /// Sends nothing while Discord has asked for a pause, nor what it has just refused.
    pub async fn try_once(&self, request: &HttpRequest<'_>) -> Sent<Reply> {
        let (key, attempt) = (self.key(request), request.attempt());
        if let Key::Route(..) = key {
            // A request that will not be sent takes no place in the queue.
            self.invalid.check(&attempt)?;
            self.pace.wait().await;
        }
        self.invalid.admit(&attempt)?;
        self.limits
            .admit(&key, Instant::now())
            .map_err(Failure::RateLimited)?;
        let sent = self.exchange(request, key, &attempt).await;
        self.metrics.count_request(match &sent {
            Ok(_) => Ended::Done,
            Err(failure) if failure.is_transient() => Ended::Failed,
            Err(_) => Ended::Refused,
        });
        sent
    }

    async fn exchange(
        &self,
        request: &HttpRequest<'_>,
        key: Key,
        attempt: &Attempt,
    ) -> Sent<Reply> {
        let mut response = self.build(request)?.send().await?;
        let (status, headers) = (response.status(), std::mem::take(response.headers_mut()));
        self.limits.learn(&key, &headers, Instant::now());
        let body = response.bytes().await?;
        if status.is_success() {
            self.invalid.record_success(attempt);
            return Ok(Reply(body));
        }
        let error = serde_json::from_slice::<ErrorBody>(&body).ok();
        let code = error.as_ref().map_or(0, |error| error.code);
        let is_post = matches!(request.route, Route::ChannelMessages { .. });
        let is_too_old = code == TOO_MANY_EDITS && !request.waits_to_edit;
        let failure = if status == StatusCode::TOO_MANY_REQUESTS && !is_too_old {
            Failure::RateLimited(self.pause(key, error, &headers))
        } else if code == THREAD_ARCHIVED && is_post {
            // A post reopens an archived thread, unless that is locked too.
            Failure::ChannelClosed
        } else {
            Failure::of_reply(status.as_u16(), code, &body)
        };
        (self.invalid).record_failure(attempt, status.as_u16(), code, &failure);
        Err(failure)
    }

    /// Obeys a 429, and gives the time to wait.
    fn pause(&self, key: Key, error: Option<ErrorBody>, headers: &HeaderMap) -> Duration {
        let in_header = number(headers, "retry-after").and_then(seconds);
        // Cloudflare sends a page of HTML, or JSON that says "You are being blocked".
        let Some(error) = error.filter(|error| !error.message.contains("being blocked")) else {
            let wait = in_header.unwrap_or(USUAL_BAN).max(SHORTEST_PAUSE);
            tracing::warn!(
                ?wait,
                "Cloudflare has banned this address; every request waits"
            );
            self.limits.pause(Key::Everything, wait, Instant::now());
            return wait;
        };
        // The body is exact, and the header is in whole seconds.
        let told = error.retry_after.and_then(seconds).or(in_header);
        let wait = told.unwrap_or_default().max(SHORTEST_PAUSE);
        if error.global || headers.contains_key("x-ratelimit-global") {
            self.limits.pause(Key::Global, wait, Instant::now());
        }
        self.limits.pause(key, wait, Instant::now());
        wait
    }

    fn build(&self, request: &HttpRequest<'_>) -> Sent<RequestBuilder> {
        let path = request.route.path();
        let url = [&self.base, path.trim_start_matches(DISCORD), request.query].concat();
        let size: usize = request.uploads.iter().map(|file| file.bytes.len()).sum();
        let built = self
            .client
            .request(request.method.clone(), url)
            .header(AUTHORIZATION, self.authorization.clone())
            .timeout(TIME_LIMIT + Duration::from_secs((size / BYTES_A_SECOND) as u64));
        let Some(json) = request.json.clone() else {
            // Discord's proxy refuses a PUT that gives no length.
            return Ok(match request.method {
                Method::PUT => built.header(CONTENT_LENGTH, 0),
                _ => built,
            });
        };
        if request.uploads.is_empty() {
            return Ok(built.header(CONTENT_TYPE, "application/json").body(json));
        }
        let mut form = Form::new().text("payload_json", json);
        for (index, file) in request.uploads.iter().enumerate() {
            let kind = mime_guess::from_path(&file.name).first_or_octet_stream();
            let part = Part::stream(file.bytes.clone()).file_name(file.name.clone());
            form = form.part(format!("files[{index}]"), part.mime_str(kind.as_ref())?);
        }
        Ok(built.multipart(form))
    }

    fn key(&self, request: &HttpRequest<'_>) -> Key {
        match request.route {
            Route::InteractionResponse { interaction_id, .. } => {
                Key::Callback(interaction_id.get())
            }
            Route::WebhookOriginalInteractionResponse { token, .. }
            | Route::WebhookFollowupMessage { token, .. }
            | Route::WebhookFollowupMessages { token, .. } => {
                Key::Token(self.token_hasher.hash_one(token))
            }
            route => Key::Route(request.method.clone(), route.ratelimiting_bucket()),
        }
    }
}
