//! Requests that only `foxgeese doctor` makes.

use jiff::fmt::rfc2822::DateTimeParser;
use serde::Deserialize;
use serde_json::Value;
use serenity::all::{ChannelType, GuildId};
use serenity::http::{LightMethod, Route};

use super::access::is_thread;
use super::failure::Sent;
use super::http::HttpRequest;
use super::rest::Rest;
use crate::basics::{ChannelId, MessageId, Scope, Timestamp};
use crate::view::permissions::Permission;

#[derive(Deserialize)]
pub struct ChannelInfo {
    guild_id: Option<GuildId>,
    #[serde(rename = "type")]
    kind: ChannelType,
}

impl ChannelInfo {
    /// Returns its server, if it is a server's channel that takes messages.
    pub fn server_for_games(&self) -> Option<Scope> {
        const MEDIA: ChannelType = ChannelType::Unknown(16);
        let only_holds_others = [ChannelType::Category, ChannelType::Forum, MEDIA];
        let server = self.guild_id.map(|id| Scope(id.into()));
        server.filter(|_| !only_holds_others.contains(&self.kind))
    }

    pub fn needed_permissions(&self) -> Vec<Permission> {
        let mut needed = [Permission::TO_POST, &[Permission::ReadMessageHistory]].concat();
        if is_thread(Some(self.kind)) {
            needed.retain(|&it| it != Permission::SendMessages);
            needed.push(Permission::SendMessagesInThreads);
        } else if matches!(self.kind, ChannelType::Text | ChannelType::News) {
            needed.extend(Permission::FOR_THREADS);
        }
        needed
    }
}

impl Rest {
    pub async fn channel_info(&self, channel: ChannelId) -> Sent<ChannelInfo> {
        let channel_id = channel.0.into();
        self.get(Route::Channel { channel_id }).await
    }

    /// Returns Discord's time in whole seconds, if its answer gives it.
    pub async fn discord_time(&self) -> Sent<Option<Timestamp>> {
        let request = HttpRequest::new(LightMethod::Get, Route::UserMe);
        let date = self.http.send_idempotent(&request).await?.date;
        let time = date.and_then(|date| DateTimeParser::new().parse_timestamp(date).ok());
        Ok(time.map(|time| Timestamp(time.as_millisecond())))
    }

    /// Returns the address of each picture in a message. A file that an embed shows is not among its attachments.
    pub async fn picture_urls(&self, channel: ChannelId, message: MessageId) -> Sent<Vec<String>> {
        let route = Route::ChannelMessage {
            channel_id: channel.0.into(),
            message_id: message.0.into(),
        };
        let message: Value = self.get(route).await?;
        let list = |name: &str| message[name].as_array().into_iter().flatten();
        let pictures = list("embeds")
            .map(|embed| &embed["image"])
            .chain(list("attachments"));
        Ok(pictures
            .filter_map(|it| Some(it["url"].as_str()?.to_owned()))
            .collect())
    }
}
