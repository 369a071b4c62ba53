//! The routes for threads.

use std::time::Duration;

use serde::Deserialize;
use serde::de::IgnoredAny;
use serenity::all::{AutoArchiveDuration, ChannelType, CreateThread, GenericId};
use serenity::http::{LightMethod, Route};

use super::failure::Sent;
use super::http::HttpRequest;
use super::rest::{Rest, WithId};
use crate::basics::{ChannelId, Scope, UserId};
use crate::posting::Summary;

/// Players are waiting for their board, so a longer rate limit means that there is no thread.
const MAX_WAIT: Duration = Duration::from_secs(2);

#[derive(Deserialize)]
struct ActiveThreads {
    threads: Vec<ActiveThread>,
}

#[derive(Deserialize)]
struct ActiveThread {
    id: GenericId,
    name: String,
    parent_id: Option<GenericId>,
    owner_id: Option<GenericId>,
}

impl Rest {
    /// Returns whether the message now has a thread, from this request or an earlier one. It fails
    /// only if that is unknown.
    pub async fn start_thread(&self, from: Summary, name: &str) -> Sent<bool> {
        let route = Route::ChannelMessageThreads {
            channel_id: from.channel.0.into(),
            message_id: from.message.0.into(),
        };
        // Three days is longer than any move takes. Discord does not count an edit as activity.
        let body = CreateThread::new(name).auto_archive_duration(AutoArchiveDuration::ThreeDays);
        let mut request = HttpRequest::new(LightMethod::Post, route).json(&body);
        request.max_wait = MAX_WAIT;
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

    /// Starts a public thread that has no message, and that is listed until it has been quiet for `stays`.
    /// There is no nonce for this, so after `Unheard` it has to be looked for.
    pub async fn start_bare_thread(
        &self,
        channel: ChannelId,
        name: &str,
        stays: Duration,
    ) -> Sent<ChannelId> {
        let channel_id = channel.0.into();
        let minutes = (stays.as_secs() / 60) as u16;
        let body = CreateThread::new(name).kind(ChannelType::PublicThread);
        let mut request = HttpRequest::new(LightMethod::Post, Route::ChannelThreads { channel_id })
            .json(&body.auto_archive_duration(minutes.into()));
        request.max_wait = MAX_WAIT;
        let thread: WithId = self.http.send_at_most_once(&request).await?.read()?;
        Ok(ChannelId(thread.id.into()))
    }

    /// Finds the bot's active thread of that name in the channel.
    pub async fn find_thread(
        &self,
        server: Scope,
        channel: ChannelId,
        name: &str,
    ) -> Sent<Option<ChannelId>> {
        let guild_id = server.0.into();
        let active: ActiveThreads = self.get(Route::GuildThreadsActive { guild_id }).await?;
        let found = active.threads.into_iter().find(|it| {
            (it.parent_id, it.owner_id) == (Some(channel.0.into()), Some(self.bot().0.into()))
                && it.name == name
        });
        Ok(found.map(|it| ChannelId(it.id.into())))
    }

    pub async fn add_to_thread(&self, thread: ChannelId, user: UserId) -> Sent<()> {
        let route = Route::ChannelThreadMember {
            channel_id: thread.0.into(),
            user_id: user.0.into(),
        };
        self.send(HttpRequest::new(LightMethod::Put, route)).await
    }
}
