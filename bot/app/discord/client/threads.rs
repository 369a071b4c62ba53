//! The routes for threads.

use std::time::Duration;

use serde::de::IgnoredAny;
use serenity::all::{AutoArchiveDuration, CreateThread};
use serenity::http::{LightMethod, Route};

use super::failure::Sent;
use super::http::HttpRequest;
use super::rest::Rest;
use crate::basics::{ChannelId, UserId};
use crate::posting::Summary;

impl Rest {
    /// Returns whether the message now has a thread, from this request or an earlier one. It fails
    /// only if that is unknown. A rate limit longer than `max_wait` means that there is no thread.
    pub async fn start_thread(&self, from: Summary, name: &str, max_wait: Duration) -> Sent<bool> {
        let route = Route::ChannelMessageThreads {
            channel_id: from.channel.0.into(),
            message_id: from.message.0.into(),
        };
        // Three days is longer than any move takes. Discord does not count an edit as activity.
        let body = CreateThread::new(name).auto_archive_duration(AutoArchiveDuration::ThreeDays);
        let mut request = HttpRequest::new(LightMethod::Post, route).json(&body);
        request.max_wait = max_wait;
        self.http.invalid.note_thread(from.thread(), from.channel);
        let Err(failure) = self.send(request).await else {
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
        let route = Route::ChannelThreadMember {
            channel_id: thread.0.into(),
            user_id: user.0.into(),
        };
        self.send(HttpRequest::new(LightMethod::Put, route)).await
    }
}
