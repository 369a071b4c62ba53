//! The routes for threads.

use std::time::Duration;

use reqwest::Method;
use serde::de::IgnoredAny;
use serenity::all::{AutoArchiveDuration, CreateThread};
use serenity::http::Route;

use super::failure::Sent;
use super::http::HttpRequest;
use super::rest::Rest;
use crate::basics::{ChannelId, UserId};
use crate::game::Summary;

impl Rest {
    /// Says whether the message has its thread now, from this request or an earlier one. It fails
    /// only if that is not known. A rate limit that outlasts `patience` means no thread.
    pub async fn start_thread(&self, from: Summary, name: &str, patience: Duration) -> Sent<bool> {
        let route = Route::ChannelMessageThreads {
            channel_id: from.channel.0.into(),
            message_id: from.message.0.into(),
        };
        // Longer than any move takes, since Discord counts no edit as activity.
        let body = CreateThread::new(name).auto_archive_duration(AutoArchiveDuration::ThreeDays);
        let request = HttpRequest::new(Method::POST, route).json(&body);
        self.http.invalid.note_thread(from.thread(), from.channel);
        let Err(failure) = self.http.persist(&request.patience(patience)).await else {
            return Ok(true);
        };
        tracing::debug!(%failure, "a thread was not started");
        let channel_id = from.thread().0.into();
        match self.get::<IgnoredAny>(Route::Channel { channel_id }).await {
            Err(unknown) if unknown.is_transient() => Err(unknown),
            found => Ok(found.is_ok()),
        }
    }

    pub async fn add_to_thread(&self, thread: ChannelId, user: UserId) -> Sent<()> {
        let (channel_id, user_id) = (thread.0.into(), user.0.into());
        let route = Route::ChannelThreadMember {
            channel_id,
            user_id,
        };
        let request = HttpRequest::new(Method::PUT, route);
        self.http.persist(&request).await.map(drop)
    }
}
