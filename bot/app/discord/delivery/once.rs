//! Making a post exactly once, across crashes that outlast its nonce.

use std::time::Duration;

use crate::basics::{ChannelId, MessageId, Scope, Timestamp};
use crate::discord::client::{Failure, Mark, Payload, Rest, Sent};
use crate::play::Result;

/// Discord keeps a nonce for "a few minutes", and a request may wait one for a rate limit.
const NONCE_LIFE: Duration = Duration::from_mins(1);

/// A message in the two forms that it can be sent in.
pub struct Forms {
    pub whole: Payload,
    /// For where the bot may not attach files.
    pub in_words: Payload,
}

impl Forms {
    pub async fn edit(&self, rest: &Rest, channel: ChannelId, message: MessageId) -> Sent<()> {
        match rest.edit(channel, message, &self.whole).await {
            Err(Failure::MissingPermission) => rest.edit(channel, message, &self.in_words).await,
            edited => edited,
        }
    }
}

pub struct Post {
    /// None for a DM.
    pub server: Option<Scope>,
    pub channel: ChannelId,
    pub mark: Mark,
    pub nonce: u64,
    pub forms: Forms,
    /// Where and when it was begun before, if what came of that was never recorded.
    pub begun: Option<(ChannelId, Timestamp)>,
}

/// What has to be stored before the bot goes on.
#[derive(Clone, Copy)]
pub enum Step {
    Begin,
    /// Without a message, it is known not to have been made.
    Settle(Option<MessageId>),
}

impl Post {
    /// A post that was begun before is looked for first. If the channel cannot be read, it is repeated
    /// only while its nonce lasts: a missing post is better than two.
    pub async fn make_once<F: Future<Output = Result<()>>>(
        &self,
        rest: &Rest,
        now: Timestamp,
        record: impl Fn(Step) -> F,
    ) -> Result<Sent<MessageId>> {
        let mut may_be_there = false;
        if let Some((channel, at)) = self.begun {
            match rest.find_post((self.server, channel), &self.mark, at).await {
                Ok(None) => {}
                Ok(Some(found)) => {
                    return record(Step::Settle(Some(found))).await.map(|()| Ok(found));
                }
                Err(_) if channel == self.channel && now.since(at) < NONCE_LIFE => {
                    may_be_there = true
                }
                Err(failure) => return Ok(Err(failure)),
            }
        }
        if !may_be_there {
            record(Step::Begin).await?;
        }
        let send = |payload| rest.post_at_most_once(self.channel, payload, self.nonce);
        let sent = match send(&self.forms.whole).await {
            Err(Failure::MissingPermission) => send(&self.forms.in_words).await,
            sent => sent,
        };
        match sent {
            Ok(message) => record(Step::Settle(Some(message))).await?,
            Err(Failure::Unheard(_)) => {}
            Err(_) if may_be_there => {}
            Err(_) => record(Step::Settle(None)).await?,
        }
        Ok(sent)
    }
}
