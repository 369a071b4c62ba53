//! Posting in a home channel exactly once, and keeping the count of solvers up to date.

use super::{ServerJobs, backoff};
use crate::basics::{ChannelId, Scope};
use crate::club::{Backoff, Occasion};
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

impl ServerJobs<'_> {
    pub(super) async fn send_daily_post(&self, server: Scope) -> Result<Option<Backoff>> {
        let Some((channel, owed)) = self.club.due_daily_post(server).await? else {
            return Ok(None);
        };
        let occasion = Occasion::Puzzle(owed.day);
        let language = self.club.post_language(server, occasion).await?;
        let post = self
            .draw(language, occasion, club::daily_post(language, owed))
            .await?;
        self.post_once((server, channel), occasion, post, owed.solvers)
            .await
    }

    pub(super) async fn post_podium(&self, server: Scope) -> Result<Option<Backoff>> {
        let Some((channel, owed)) = self.club.due_podium(server).await? else {
            return Ok(None);
        };
        let occasion = Occasion::Podium(owed.month);
        let language = self.club.post_language(server, occasion).await?;
        let post = self
            .draw(language, occasion, club::podium(language, &owed))
            .await?;
        self.post_once((server, channel), occasion, post, 0).await
    }

    /// Updates the solver count on a daily post. A post that is deleted or cannot be edited is not reposted.
    pub(super) async fn recount_solvers(&self, server: Scope) -> Result<Option<Backoff>> {
        let Some((channel, message, shown)) = self.club.daily_post_to_update(server).await? else {
            return Ok(None);
        };
        let occasion = Occasion::Puzzle(shown.day);
        let language = self.club.post_language(server, occasion).await?;
        let post = self
            .draw(language, occasion, club::daily_post(language, shown))
            .await?;
        let edited = post.payloads.edit(self.rest, channel, message).await;
        let is_past = shown.day < self.clock.now().day();
        match edited.err().map(backoff) {
            // Retrying an earlier day's post would delay the count on today's.
            Some(Backoff::Refused) if is_past => {}
            None => {}
            backoff => return Ok(backoff),
        }
        self.club.record_solver_count(server, shown).await?;
        Ok(None)
    }

    async fn draw(
        &self,
        language: Language,
        occasion: Occasion,
        message: Message,
    ) -> Result<Drawn> {
        Ok(Drawn {
            language,
            title: message.cards[0].title.clone(),
            payloads: Payloads {
                text_only: message.clone().without_files(language).into(),
                with_files: match occasion {
                    Occasion::Puzzle(day) => {
                        self.drawing.daily_payload(message, language, day).await?
                    }
                    Occasion::Podium(_) => self.drawing.payload(message, language).await?,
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
    ) -> Result<Option<Backoff>> {
        self.rest.invalid_requests().note_server(channel, server);
        let begun = self.club.home_post(server, occasion).await?;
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
                PostState::Pending => self.club.begin_post(server, occasion, content).await,
                PostState::Posted(it) => {
                    self.club
                        .record_post_outcome(server, occasion, Some(it))
                        .await
                }
                PostState::NotPosted => self.club.record_post_outcome(server, occasion, None).await,
            }
        };
        let sent = post.send_once(self.rest, self.clock.now(), record).await?;
        Ok(sent.err().map(backoff))
    }
}
