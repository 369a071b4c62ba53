//! Sending what a tournament is owed: its card, and its announcements.

use super::drawing::Drawing;
use super::nonce::nonce;
use super::once::{Forms, Post, Step};
use crate::basics::{MessageId, Timestamp, TournamentId};
use crate::discord::client::{Failure, Mark, Payload, Rest, Sent};
use crate::play::{GameService, Result};
use crate::tournament::{Announcement, Cancellation, Progress, Tournament};
use crate::view::Message;
use crate::view::tournament::{announcement, card};

pub(super) struct TournamentPass<'a> {
    pub service: &'a GameService,
    pub rest: &'a Rest,
    pub drawing: &'a Drawing,
}

impl TournamentPass<'_> {
    /// Says whether Discord settled every request.
    pub async fn run(&self, id: TournamentId) -> Result<bool> {
        let Some((mut tournament, mut state)) = self.service.keep_tournament_time(id).await? else {
            return Ok(true);
        };
        let mut trouble: Option<Failure> = None;
        if state.shown < state.revision {
            match self.put_card(&tournament, state.card_begun_at).await? {
                Ok(card) => (tournament.card, state.shown) = (Some(card), state.revision),
                Err(failure) => trouble = may_pass(id, failure),
            }
        }
        if let Some(owed) = tournament.announcement() {
            let sent = self
                .announce(&tournament, &owed, state.announcement_begun_at)
                .await?;
            match sent.map_err(|failure| may_pass(id, failure)) {
                Ok(_) => {}
                Err(None) => self.service.record_announced(id, &owed, None).await?,
                Err(passing) => trouble = passing,
            }
        }
        let pause = trouble.as_ref().map(Failure::pause);
        self.service.schedule_tournament(id, state, pause).await?;
        Ok(trouble.is_none())
    }

    /// Edits the card, or posts one if there is none.
    async fn put_card(
        &self,
        tournament: &Tournament,
        begun_at: Option<Timestamp>,
    ) -> Result<Sent<MessageId>> {
        let message = card::card(tournament.terms.language, tournament);
        let nonce = nonce((tournament.id, tournament.created_at.0, tournament.card));
        let mut post = self.post(tournament, message, nonce, begun_at).await?;
        post.mark.may_be_answer = true;
        if let Some(card) = tournament.card {
            match self.edit(card, &post).await {
                // A card is not brought back for a tournament whose end has been announced.
                Err(Failure::MessageGone) if tournament.announced => return Ok(Ok(card)),
                // It may be there still, and only too old to edit.
                Err(Failure::MessageGone) => _ = self.rest.delete(post.channel, card).await,
                edited => return Ok(edited),
            }
        }
        Ok(match self.make(&post, tournament.id, None).await? {
            // It may be the earlier one, and out of date.
            Ok(card) if begun_at.is_some() => self.edit(card, &post).await,
            // Nobody can join without a card, so a second is better than none.
            Err(failure) if begun_at.is_some() && !failure.may_pass() => {
                post.begun = None;
                self.make(&post, tournament.id, None).await?
            }
            made => made,
        })
    }

    async fn edit(&self, card: MessageId, post: &Post) -> Sent<MessageId> {
        let edited = post.forms.edit(self.rest, post.channel, card).await;
        edited.map(|()| card)
    }

    async fn announce(
        &self,
        tournament: &Tournament,
        owed: &Announcement,
        begun_at: Option<Timestamp>,
    ) -> Result<Sent<MessageId>> {
        let nonce = nonce((tournament.id, tournament.created_at.0, owed));
        let post_in = async |language| {
            let message = announcement::announcement(language, tournament, owed);
            // The parts of a reminder or a cancellation differ only in whom they call.
            let mention = message.pings.first().copied();
            let mut post = self.post(tournament, message, nonce, begun_at).await?;
            post.mark.mention = mention.filter(|_| !matches!(owed, Announcement::Result { .. }));
            Result::Ok(post)
        };
        // A removal has changed the medals since that was posted.
        if let Some(outdated) = tournament.result_post {
            _ = self.rest.delete(tournament.channel, outdated).await;
        }
        let is_direct = *owed == Announcement::CancellationToOrganiser
            && tournament.progress == Progress::Cancelled(Cancellation::CannotPost);
        if let Some(organiser) = tournament.creator.filter(|_| is_direct) {
            let sent = match self.rest.direct_channel(organiser).await {
                Ok(channel) => {
                    let own = self.service.language_of(organiser).await?;
                    let direct = Post {
                        server: None,
                        channel,
                        begun: begun_at.map(|at| (channel, at)),
                        ..post_in(own.unwrap_or(tournament.terms.language)).await?
                    };
                    self.make(&direct, tournament.id, Some(owed)).await?
                }
                Err(failure) => Err(failure),
            };
            if sent.as_ref().err().is_none_or(Failure::may_pass) {
                return Ok(sent);
            }
        }
        let post = post_in(tournament.terms.language).await?;
        self.make(&post, tournament.id, Some(owed)).await
    }

    /// For the card's channel. Each of a tournament's messages ends in a line that no other has.
    async fn post(
        &self,
        tournament: &Tournament,
        message: Message,
        nonce: u64,
        begun_at: Option<Timestamp>,
    ) -> Result<Post> {
        let (channel, language) = (tournament.channel, tournament.terms.language);
        let end = message
            .cards
            .first()
            .map_or(&message.text, |card| &card.footer);
        let line = end.lines().last().unwrap_or_default().to_owned();
        Ok(Post {
            server: Some(tournament.scope),
            channel,
            mark: Mark {
                line,
                mention: None,
                may_be_answer: false,
            },
            nonce,
            forms: Forms {
                in_words: Payload::from(message.clone().without_files(language)),
                whole: self.drawing.payload(message, language).await?,
            },
            begun: begun_at.map(|at| (channel, at)),
        })
    }

    /// The post is that `announcement`, or else the card.
    async fn make(
        &self,
        post: &Post,
        id: TournamentId,
        announcement: Option<&Announcement>,
    ) -> Result<Sent<MessageId>> {
        let service = self.service;
        let record = |step| async move {
            match (step, announcement) {
                (Step::Begin, _) => service.set_post_begun(id, announcement, true).await,
                (Step::Settle(None), _) => service.set_post_begun(id, announcement, false).await,
                (Step::Settle(Some(post)), Some(made)) => {
                    service.record_announced(id, made, Some(post)).await
                }
                (Step::Settle(Some(card)), None) => {
                    service.record_card(id, card).await?;
                    // It may have been the old card that was found.
                    service.set_post_begun(id, None, false).await
                }
            }
        };
        post.make_once(self.rest, service.now(), record).await
    }
}

/// Logs the failure, and gives it back if another try may work.
fn may_pass(tournament: TournamentId, failure: Failure) -> Option<Failure> {
    match failure {
        Failure::Rejected(_) => {
            tracing::error!(%tournament, %failure, "Discord rejected a tournament's message")
        }
        _ => tracing::debug!(%tournament, %failure, "a tournament's message was not sent"),
    }
    failure.may_pass().then_some(failure)
}
