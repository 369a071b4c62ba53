//! Posting in a home channel exactly once, and keeping the count of solvers up to date.

use super::setback;
use crate::basics::{ChannelId, Scope};
use crate::club::{Occasion, Setback};
use crate::discord::Bot;
use crate::discord::client::Mark;
use crate::discord::delivery::{Payloads, Post, PostState, nonce};
use crate::language::Language;
use crate::play::Result;
use crate::view::{Message, club};

struct Drawn {
    language: Language,
    title: String,
    payloads: Payloads,
}

impl Bot {
    pub(super) async fn post_puzzle(&self, server: Scope) -> Result<Option<Setback>> {
        let Some((channel, owed)) = self.service.owed_daily_post(server).await? else {
            return Ok(None);
        };
        let occasion = Occasion::Puzzle(owed.day);
        let language = self.service.post_language(server, occasion).await?;
        let post = self
            .draw(language, occasion, club::daily_post(language, owed))
            .await?;
        self.post_once((server, channel), occasion, post, owed.solvers)
            .await
    }

    pub(super) async fn post_podium(&self, server: Scope) -> Result<Option<Setback>> {
        let Some((channel, owed)) = self.service.owed_podium(server).await? else {
            return Ok(None);
        };
        let occasion = Occasion::Podium(owed.month);
        let language = self.service.post_language(server, occasion).await?;
        let post = self
            .draw(language, occasion, club::podium(language, &owed))
            .await?;
        self.post_once((server, channel), occasion, post, 0).await
    }

    /// A post that is gone, or can no longer be edited, is not made again.
    pub(super) async fn recount_solvers(&self, server: Scope) -> Result<Option<Setback>> {
        let Some((channel, message, shown)) = self.service.recounted_post(server).await? else {
            return Ok(None);
        };
        let occasion = Occasion::Puzzle(shown.day);
        let language = self.service.post_language(server, occasion).await?;
        let post = self
            .draw(language, occasion, club::daily_post(language, shown))
            .await?;
        let edited = post.payloads.edit(&self.rest, channel, message).await;
        let is_past = shown.day < self.service.now().day();
        match edited.err().map(setback) {
            // Retrying an earlier day's post would delay the count on today's.
            Some(Setback::Refused) if is_past => {}
            None => {}
            setback => return Ok(setback),
        }
        self.service.record_count(server, shown).await?;
        Ok(None)
    }

    async fn draw(
        &self,
        language: Language,
        occasion: Occasion,
        message: Message,
    ) -> Result<Drawn> {
        let drawing = &self.delivery.drawing;
        Ok(Drawn {
            language,
            title: message.cards[0].title.clone(),
            payloads: Payloads {
                text_only: message.clone().without_files(language).into(),
                with_files: match occasion {
                    Occasion::Puzzle(day) => drawing.daily_payload(message, language, day).await?,
                    Occasion::Podium(_) => drawing.payload(message, language).await?,
                },
            },
        })
    }

    async fn post_once(
        &self,
        (server, channel): (Scope, ChannelId),
        occasion: Occasion,
        drawn: Drawn,
        solvers: u32,
    ) -> Result<Option<Setback>> {
        self.rest.invalid_requests().note_server(channel, server);
        let service = &self.service;
        let begun = service.home_post(server, occasion).await?;
        let post = Post {
            server: Some(server),
            channel,
            mark: Mark {
                line: drawn.title,
                mention: None,
                may_be_answer: false,
            },
            nonce: nonce((channel, occasion)),
            payloads: drawn.payloads,
            begun: begun.map(|begun| (begun.channel, begun.begun_at)),
        };
        let content = (channel, drawn.language, solvers);
        let record = |state| async move {
            match state {
                PostState::Pending => service.begin_post(server, occasion, content).await,
                PostState::Posted(it) => service.settle_post(server, occasion, Some(it)).await,
                PostState::NotPosted => service.settle_post(server, occasion, None).await,
            }
        };
        let sent = post.send_once(&self.rest, service.now(), record).await?;
        Ok(sent.err().map(setback))
    }
}
