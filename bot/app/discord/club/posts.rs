//! Posting in a home channel exactly once, and keeping the count of solvers up to date.

use super::setback;
use crate::basics::{ChannelId, MessageId, Scope};
use crate::club::{Occasion, Setback};
use crate::discord::Bot;
use crate::discord::client::{Failure, Payload, Sent};
use crate::discord::delivery::nonce;
use crate::language::Language;
use crate::play::Result;
use crate::view::{Message, club};

/// A message in the two forms that it can be sent in.
struct Post {
    title: String,
    whole: Payload,
    /// For where the bot may not attach files.
    in_words: Payload,
}

impl Bot {
    pub(super) async fn post_puzzle(&self, server: Scope) -> Result<Option<Setback>> {
        let Some((channel, owed)) = self.service.owed_daily_post(server).await? else {
            return Ok(None);
        };
        let (language, occasion) = (self.service.language(), Occasion::Puzzle(owed.day));
        let post = self
            .draw(language, occasion, club::daily_post(language, owed))
            .await?;
        self.post_once((server, channel), occasion, &post, owed.solvers)
            .await
    }

    pub(super) async fn post_podium(&self, server: Scope) -> Result<Option<Setback>> {
        let Some((channel, owed)) = self.service.owed_podium(server).await? else {
            return Ok(None);
        };
        let (language, occasion) = (self.service.language(), Occasion::Podium(owed.month));
        let post = self
            .draw(language, occasion, club::podium(language, &owed))
            .await?;
        self.post_once((server, channel), occasion, &post, 0).await
    }

    /// A post that is gone, or can no longer be edited, is not made again.
    pub(super) async fn recount_solvers(&self, server: Scope) -> Result<Option<Setback>> {
        let Some((channel, message, shown)) = self.service.recounted_post(server).await? else {
            return Ok(None);
        };
        let (language, occasion) = (self.service.language(), Occasion::Puzzle(shown.day));
        let post = self
            .draw(language, occasion, club::daily_post(language, shown))
            .await?;
        let edited = match self.rest.edit(channel, message, &post.whole).await {
            Err(Failure::MissingPermission) => {
                self.rest.edit(channel, message, &post.in_words).await
            }
            edited => edited,
        };
        if edited.is_ok() {
            self.service.record_count(server, shown).await?;
        }
        Ok(edited.err().map(setback))
    }

    async fn draw(&self, language: Language, occasion: Occasion, message: Message) -> Result<Post> {
        let drawing = &self.delivery.drawing;
        Ok(Post {
            title: message.cards[0].title.clone(),
            in_words: message.clone().without_files(language).into(),
            whole: match occasion {
                Occasion::Puzzle(day) => drawing.daily_payload(message, language, day).await?,
                Occasion::Podium(_) => drawing.payload(message, language).await?,
            },
        })
    }

    /// A post that was begun and never confirmed is looked for first. If the channel cannot be read,
    /// it is repeated only while its nonce lasts: a missing post is better than two.
    async fn post_once(
        &self,
        (server, channel): (Scope, ChannelId),
        occasion: Occasion,
        post: &Post,
        solvers: u32,
    ) -> Result<Option<Setback>> {
        let (service, mut may_be_there) = (&self.service, false);
        if let Some(begun) = service.home_post(server, occasion).await? {
            let place = (server, begun.channel);
            match self
                .rest
                .find_post(place, &post.title, begun.begun_at)
                .await
            {
                Ok(None) => {}
                Ok(found) => {
                    return service
                        .settle_post(server, occasion, found)
                        .await
                        .map(|()| None);
                }
                Err(_) if begun.is_safe_to_repeat(channel, service.now()) => may_be_there = true,
                Err(failure) => return Ok(Some(setback(failure))),
            }
        }
        if !may_be_there {
            service
                .begin_post(server, occasion, channel, solvers)
                .await?;
        }
        let sent = self
            .send_post(channel, post, nonce((channel, occasion)))
            .await;
        match sent {
            Ok(message) => service.settle_post(server, occasion, Some(message)).await?,
            Err(Failure::Unheard(_)) => {}
            Err(_) if may_be_there => {}
            Err(_) => service.settle_post(server, occasion, None).await?,
        }
        Ok(sent.err().map(setback))
    }

    async fn send_post(&self, channel: ChannelId, post: &Post, nonce: u64) -> Sent<MessageId> {
        match self
            .rest
            .post_at_most_once(channel, &post.whole, nonce)
            .await
        {
            Err(Failure::MissingPermission) => {
                self.rest
                    .post_at_most_once(channel, &post.in_words, nonce)
                    .await
            }
            sent => sent,
        }
    }
}
