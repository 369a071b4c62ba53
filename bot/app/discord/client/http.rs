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
use tokio::time::{Instant, sleep, sleep_until};

use super::config::DiscordConfig;
use super::failure::{Failure, Sent};
use super::payload::Upload;
use super::rate_limits::{Key, RateLimits, number, seconds};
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
const TOO_MANY_EDITS: u32 = 30046;

pub struct HttpRequest<'a> {
    method: Method,
    route: Route<'a>,
    query: &'a str,
    json: Option<String>,
    uploads: &'a [Upload],
    patience: Duration,
    /// Whether to wait out the limit on editing an old message, rather than take the message for gone.
    waits_to_edit: bool,
}

impl<'a> HttpRequest<'a> {
    pub fn new(method: Method, route: Route<'a>) -> Self {
        Self {
            method,
            route,
            query: "",
            json: None,
            uploads: &[],
            patience: RATE_LIMIT_PATIENCE,
            waits_to_edit: false,
        }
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
    retry_after: Option<f64>,
    global: bool,
}

pub struct Http {
    pub limits: RateLimits,
    client: Client,
    base: String,
    authorization: HeaderValue,
    token_hasher: RandomState,
    metrics: Metrics,
}

impl Http {
    pub fn new(config: &DiscordConfig, metrics: Metrics) -> anyhow::Result<Self> {
        let mut authorization = HeaderValue::try_from(format!("Bot {}", config.token.reveal()))?;
        authorization.set_sensitive(true);
        let client = Client::builder().user_agent(USER_AGENT);
        let (client, base) = match &config.api_base {
            Some(stand_in) => (client.no_proxy(), stand_in.as_str().trim_end_matches('/')),
            None => (client, DISCORD),
        };
        Ok(Self {
            limits: RateLimits::default(),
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
                Err(failure) if is_worth_it(failure) => pauses.next(),
                _ => None,
            };
            match pause {
                Some(pause) => sleep(pause).await,
                None => return sent,
            }
        }
    }

    /// Sends nothing while Discord has asked for a pause.
    pub async fn try_once(&self, request: &HttpRequest<'_>) -> Sent<Reply> {
        let key = self.key(request);
        if let Key::Route(..) = key {
            sleep_until(self.limits.take_slot(Instant::now())).await;
        }
        self.limits
            .admit(&key, Instant::now())
            .map_err(Failure::RateLimited)?;
        let sent = self.exchange(request, key).await;
        self.metrics.count_request(match &sent {
            Ok(_) => Ended::Done,
            Err(failure) if failure.may_pass() => Ended::Failed,
            Err(_) => Ended::Refused,
        });
        sent
    }

    async fn exchange(&self, request: &HttpRequest<'_>, key: Key) -> Sent<Reply> {
        let mut response = self.build(request)?.send().await?;
        let (status, headers) = (response.status(), std::mem::take(response.headers_mut()));
        self.limits.learn(&key, &headers, Instant::now());
        let body = response.bytes().await?;
        if status.is_success() {
            return Ok(Reply(body));
        }
        let error: ErrorBody = serde_json::from_slice(&body).unwrap_or_default();
        let is_too_old = error.code == TOO_MANY_EDITS && !request.waits_to_edit;
        if status != StatusCode::TOO_MANY_REQUESTS || is_too_old {
            return Err(Failure::of_reply(status.as_u16(), error.code, &body));
        }
        let wait = retry_after(&error, &headers);
        if error.global || headers.contains_key("x-ratelimit-global") {
            self.limits.pause(Key::Global, wait, Instant::now());
        }
        self.limits.pause(key, wait, Instant::now());
        Err(Failure::RateLimited(wait))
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

/// The body is exact; the header, in whole seconds, is all that Discord's proxy sends.
fn retry_after(error: &ErrorBody, headers: &HeaderMap) -> Duration {
    let told = error.retry_after.or_else(|| number(headers, "retry-after"));
    told.and_then(seconds)
        .unwrap_or_default()
        .max(SHORTEST_PAUSE)
}
