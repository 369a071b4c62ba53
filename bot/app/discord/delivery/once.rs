//! Posts a message exactly once, even if the bot is down for longer than Discord keeps the nonce.

use std::time::Duration;

use crate::basics::{ChannelId, MessageId, Scope, Timestamp};
use crate::discord::client::{Failure, Mark, Payload, Rest, Sent};
use crate::play::Result;

/// Discord keeps a nonce for "a few minutes", and a request may wait a minute for a rate limit.
const NONCE_TTL: Duration = Duration::from_mins(1);

/// A message, and a text-only version for channels where the bot may not attach files.
pub struct Payloads {
    pub with_files: Payload,
    pub text_only: Payload,
}

impl Payloads {
    pub async fn edit(&self, rest: &Rest, channel: ChannelId, message: MessageId) -> Sent<()> {
        self.send(|it| rest.edit(channel, message, it)).await
    }

    async fn send<'a, T, F: Future<Output = Sent<T>>>(
        &'a self,
        send: impl Fn(&'a Payload) -> F,
    ) -> Sent<T> {
        match send(&self.with_files).await {
            Err(Failure::MissingPermission) => send(&self.text_only).await,
            sent => sent,
        }
    }
}

pub struct Post {
    /// A DM has no server.
    pub server: Option<Scope>,
    pub channel: ChannelId,
    pub mark: Mark,
    pub nonce: u64,
    pub payloads: Payloads,
    /// The channel and time of an earlier attempt whose result was never recorded.
    pub begun: Option<(ChannelId, Timestamp)>,
}

/// The state of a post, which the caller has to store before sending continues.
#[derive(Clone, Copy)]
pub enum PostState {
    Pending,
    Posted(MessageId),
    NotPosted,
}

impl Post {
    /// Posts the message, unless the channel's history has an earlier attempt. If the history cannot be read,
    /// the post is repeated only while its nonce lasts: a missing post is better than two.
    pub async fn send_once<F: Future<Output = Result<()>>>(
        &self,
        rest: &Rest,
        now: Timestamp,
        record: impl Fn(PostState) -> F,
    ) -> Result<Sent<MessageId>> {
        let mut may_be_there = false;
        if let Some((channel, at)) = self.begun {
            match rest.find_post((self.server, channel), &self.mark, at).await {
                Ok(None) => {}
                Ok(Some(found)) => {
                    return record(PostState::Posted(found)).await.map(|()| Ok(found));
                }
                Err(_) if channel == self.channel && now.since(at) < NONCE_TTL => {
                    may_be_there = true
                }
                Err(failure) => return Ok(Err(failure)),
            }
        }
        if !may_be_there {
            record(PostState::Pending).await?;
        }
        let send = |payload| rest.post_at_most_once(self.channel, payload, self.nonce);
        let sent = self.payloads.send(send).await;
        match sent {
            Ok(message) => record(PostState::Posted(message)).await?,
            Err(Failure::Unheard(_)) => {}
            Err(_) if may_be_there => {}
            Err(_) => record(PostState::NotPosted).await?,
        }
        Ok(sent)
    }
}
