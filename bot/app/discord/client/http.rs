//! This sends one request, with its rate limits, timeout and retries.
//!
//! serenity builds the request. Its client does not send it, because that client hides
//! `Retry-After`, waits without bound, and puts all interactions under one rate limit.

use std::hash::{BuildHasher, RandomState};
use std::time::Duration;

use bytes::Bytes;
use reqwest::header::{CONTENT_LENGTH, DATE, HeaderMap, HeaderValue};
use reqwest::multipart::{Form, Part};
use reqwest::{Client, RequestBuilder, StatusCode, Url};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serenity::http::{LightMethod, Request, Route};
use tokio::time::{Instant, sleep};

use super::config::DiscordConfig;
use super::failure::{Failure, Sent};
use super::invalid_requests::{Attempt, InvalidRequests};
use super::payload::{Payload, Upload};
use super::rate_limits::{Key, RateLimits, number, seconds};
use super::spacing::RequestSpacing;
use crate::basics::{ChannelId, Clock, Pauses};
use crate::discord::metrics::{Ended, Metrics};

const API_ROOT: &str = "/api/v10";
const TIMEOUT: Duration = Duration::from_secs(5);
/// An upload extends the timeout by the time that it would take at this speed.
const SLOWEST_BYTES_PER_SECOND: usize = 500_000;
const RETRY_BACKOFF: [Duration; 2] = [Duration::from_millis(250), Duration::from_secs(1)];
const DEFAULT_MAX_WAIT: Duration = Duration::from_mins(1);
/// A 429 may name no time, or almost none.
const SHORTEST_PAUSE: Duration = Duration::from_millis(250);
/// We assume this length if Cloudflare's ban names none.
const DEFAULT_BAN: Duration = Duration::from_mins(1);
const TOO_MANY_EDITS: u32 = 30046;
const THREAD_ARCHIVED: u32 = 50083;

pub struct HttpRequest<'a> {
    method: LightMethod,
    route: Route<'a>,
    /// This replaces the route's path, for one that serenity lacks.
    pub path: Option<&'static str>,
    /// An interaction's routes do not name its channel, so the caller supplies it.
    pub origin: Option<ChannelId>,
    pub query: Vec<(&'static str, String)>,
    pub uploads: &'a [Upload],
    /// The request waits this long in all for rate limits, and then fails as `RateLimited`.
    pub max_wait: Duration,
    /// The limit on editing an old message then counts as a rate limit, and not as `MessageGone`.
    pub waits_to_edit: bool,
    json: Option<String>,
    has_embeds: bool,
}

impl<'a> HttpRequest<'a> {
    pub fn new(method: LightMethod, route: Route<'a>) -> Self {
        Self {
            method,
            route,
            path: None,
            origin: None,
            query: Vec::new(),
            json: None,
            uploads: &[],
            has_embeds: false,
            max_wait: DEFAULT_MAX_WAIT,
            waits_to_edit: false,
        }
    }

    pub fn origin(self, origin: Option<ChannelId>) -> Self {
        Self { origin, ..self }
    }

    pub fn json(mut self, body: &impl Serialize) -> Self {
        self.json = Some(serde_json::to_string(body).expect("our bodies have only text for keys"));
        self
    }

    /// Adds a message's files, and notes whether it needs Embed Links.
    pub fn with_uploads_of(mut self, payload: &'a Payload) -> Self {
        self.has_embeds = payload.embed_text().is_some();
        self.uploads = payload.uploads();
        self
    }

    fn attempt(&self) -> Attempt {
        let has_files = !self.uploads.is_empty();
        let mut attempt = Attempt::new(self.method, self.route, self.origin, has_files);
        attempt.has_embeds = self.has_embeds;
        attempt
    }
}

/// A successful reply.
pub struct Reply {
    pub date: Option<HeaderValue>,
    body: Bytes,
}

impl Reply {
    pub fn read<T: DeserializeOwned>(&self) -> Sent<T> {
        serde_json::from_slice(&self.body)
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
    pub spacing: RequestSpacing,
    pub pauses: Pauses,
    pub invalid: InvalidRequests,
    client: Client,
    api_base: Option<Url>,
    authorization: String,
    token_hasher: RandomState,
    metrics: Metrics,
}

impl Http {
    pub fn new(config: &DiscordConfig, clock: Clock, metrics: Metrics) -> anyhow::Result<Self> {
        let client = match config.api_base {
            Some(_) => Client::builder().no_proxy(),
            None => Client::builder(),
        };
        Ok(Self {
            limits: RateLimits::default(),
            spacing: RequestSpacing::new(config.pauses),
            pauses: config.pauses,
            invalid: InvalidRequests::new(clock),
            client: client.build()?,
            api_base: config.api_base.clone(),
            authorization: format!("Bot {}", config.token.reveal()),
            token_hasher: RandomState::new(),
            metrics,
        })
    }

    /// This also retries after a lost reply, so the request must be harmless when repeated.
    pub async fn send_idempotent(&self, request: &HttpRequest<'_>) -> Sent<Reply> {
        let can_retry = |it: &Failure| matches!(it, Failure::Transient(_) | Failure::Unheard(_));
        self.send_with_retries(request, can_retry).await
    }

    /// This retries only if the request is known not to have been carried out.
    pub async fn send_at_most_once(&self, request: &HttpRequest<'_>) -> Sent<Reply> {
        let can_retry = |it: &Failure| matches!(it, Failure::Transient(_));
        self.send_with_retries(request, can_retry).await
    }

    async fn send_with_retries(
        &self,
        request: &HttpRequest<'_>,
        can_retry: fn(&Failure) -> bool,
    ) -> Sent<Reply> {
        let (mut backoff, mut wait_left) = (RETRY_BACKOFF.into_iter(), request.max_wait);
        loop {
            let sent = self.send_once(request).await;
            let pause = match &sent {
                Err(Failure::RateLimited(wait)) if *wait <= wait_left => {
                    wait_left -= *wait;
                    Some(*wait)
                }
                Err(failure) if can_retry(failure) => backoff.next().map(|it| self.pauses.of(it)),
                _ => None,
            };
            match pause {
                Some(pause) => sleep(pause).await,
                None => return sent,
            }
        }
    }

    /// This fails without sending during a rate limit, or if Discord has just refused the same request.
    pub async fn send_once(&self, request: &HttpRequest<'_>) -> Sent<Reply> {
        let (key, attempt) = (self.key(request), request.attempt());
        if let Key::Route(..) = key {
            // The check comes first, so that a request that will not be sent takes no place in the queue.
            self.invalid.check(&attempt)?;
            self.spacing.wait().await;
        }
        self.invalid.admit(&attempt)?;
        self.limits
            .admit(&key, Instant::now())
            .map_err(Failure::RateLimited)?;
        let sent = self.execute(request, key, &attempt).await;
        self.metrics.count_request(match &sent {
            Ok(_) => Ended::Done,
            Err(failure) if failure.is_transient() => Ended::Failed,
            Err(_) => Ended::Refused,
        });
        sent
    }

    async fn execute(&self, request: &HttpRequest<'_>, key: Key, attempt: &Attempt) -> Sent<Reply> {
        let mut response = self.build(request)?.send().await?;
        let (status, headers) = (response.status(), std::mem::take(response.headers_mut()));
        self.limits.update(&key, &headers, Instant::now());
        let body = response.bytes().await?;
        if status.is_success() {
            self.invalid.record_success(attempt);
            let date = headers.get(DATE).cloned();
            return Ok(Reply { date, body });
        }
        let error = serde_json::from_slice::<ErrorBody>(&body).ok();
        let code = error.as_ref().map_or(0, |error| error.code);
        let is_post = matches!(request.route, Route::ChannelMessages { .. });
        let is_too_old = code == TOO_MANY_EDITS && !request.waits_to_edit;
        let failure = if status == StatusCode::TOO_MANY_REQUESTS && !is_too_old {
            Failure::RateLimited(self.record_429(key, error, &headers))
        } else if code == THREAD_ARCHIVED && is_post {
            // A post reopens an archived thread, so this error means that the thread is locked.
            Failure::ChannelClosed
        } else {
            Failure::of_reply(status.as_u16(), code, &body)
        };
        (self.invalid).record_failure(attempt, status.as_u16(), code, &failure);
        Err(failure)
    }

    /// Pauses the routes that a 429 applies to, and returns the time to wait.
    fn record_429(&self, key: Key, error: Option<ErrorBody>, headers: &HeaderMap) -> Duration {
        let in_header = number(headers, "retry-after").and_then(seconds);
        // Cloudflare sends a page of HTML, or JSON that says "You are being blocked".
        let Some(error) = error.filter(|error| !error.message.contains("being blocked")) else {
            let wait = in_header.unwrap_or(DEFAULT_BAN).max(SHORTEST_PAUSE);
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
        let size: usize = request.uploads.iter().map(|file| file.bytes.len()).sum();
        let api_base = self.api_base.as_ref().map(Url::as_str);
        let (json, payload_json) = match request.uploads {
            [] => (request.json.clone(), None),
            _ => (None, request.json.clone()),
        };
        let mut built = Request::new(request.route, request.method)
            .body(json.map(String::into_bytes))
            .build(&self.client, &self.authorization, api_base)
            .map_err(|_| Failure::Rejected("the request cannot be built".to_owned()))?
            .query(&request.query)
            .timeout(TIMEOUT + Duration::from_secs((size / SLOWEST_BYTES_PER_SECOND) as u64));
        if let Some(path) = request.path {
            let mut moved = built.build()?;
            let (base, _) = (moved.url().path().rsplit_once(API_ROOT)).unwrap_or_default();
            let path = format!("{base}{API_ROOT}{path}");
            moved.url_mut().set_path(&path);
            built = RequestBuilder::from_parts(self.client.clone(), moved);
        }
        let Some(payload_json) = payload_json else {
            return Ok(built);
        };
        // serenity's own form would copy each file for every try, and would name them all `files[0]`.
        let mut form = Form::new().text("payload_json", payload_json);
        for (index, file) in request.uploads.iter().enumerate() {
            let kind = mime_guess::from_path(&file.name).first_or_octet_stream();
            let part = Part::stream(file.bytes.clone()).file_name(file.name.clone());
            form = form.part(format!("files[{index}]"), part.mime_str(kind.as_ref())?);
        }
        // serenity has set the length of an empty body, and the form sets its own.
        let mut built = built.build()?;
        built.headers_mut().remove(CONTENT_LENGTH);
        Ok(RequestBuilder::from_parts(self.client.clone(), built).multipart(form))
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
            route => Key::Route(request.method, route.ratelimiting_bucket()),
        }
    }
}
