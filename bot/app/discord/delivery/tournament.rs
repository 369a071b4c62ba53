//! Sends a tournament's card and its announcements.

use super::once::{Payloads, Post, PostState};
use super::{Delivery, needs_retry, nonce};
use crate::basics::{MessageId, Timestamp, TournamentId};
use crate::discord::client::{Failure, Mark, Sent};
use crate::language::Language;
use crate::play::Result;
use crate::tournament::{Announcement, Cancellation, Hosting, Progress, Tournament};
use crate::view::tournament::{announcement, card};

/// The outer error is the database's, and the inner one is Discord's.
type Posted = Result<Sent<MessageId>>;

impl Delivery {
    /// Runs a tournament's timers and sends its pending messages. Returns false if something needs a retry.
    pub async fn sync_tournament(&self, id: TournamentId) -> Result<bool> {
        let Some((mut tournament, mut state)) = self.play.tournament.run_timers(id).await? else {
            return Ok(true);
        };
        (self.rest.invalid_requests()).note_server(tournament.channel, tournament.scope);
        let mut pause = None;
        let mut note = |failure: Failure| {
            match failure {
                Failure::Rejected(_) => {
                    tracing::error!(tournament = %id, %failure, "Discord rejected a tournament's message")
                }
                _ => {
                    tracing::debug!(tournament = %id, %failure, "a tournament's message was not sent")
                }
            }
            pause = pause.max(failure.is_transient().then(|| failure.pause()));
        };
        if state.begin_edit(&tournament, self.play.now()) {
            match self.send_card(&tournament, state.card_begun_at).await? {
                Ok(card) => (tournament.card, state.shown) = (Some(card), state.revision),
                Err(failure) => note(failure),
            }
        }
        let begun_at = state.announcement_begun_at;
        if let Some(owed) = tournament.announcement()
            && let Err(failure) = self.announce(&tournament, &owed, begun_at).await?
        {
            if !failure.is_transient() {
                self.play
                    .tournament
                    .record_announced(id, &owed, None)
                    .await?;
            }
            note(failure);
        }
        if tournament.awaits_sequel() {
            match self.hosting(&tournament).await {
                Ok(hosting) => self.play.tournament.continue_series(id, hosting).await?,
                Err(failure) => note(failure),
            }
        }
        self.play.tournament.schedule_next(id, state, pause).await?;
        Ok(pause.is_none())
    }

    /// Asks Discord whether a tournament still has its channel and its organiser. Any failure is transient.
    async fn hosting(&self, tournament: &Tournament) -> Sent<Hosting> {
        let Some(organiser) = tournament.creator else {
            return Ok(Hosting::OrganiserGone);
        };
        let (access, roles) = tokio::join!(
            self.rest.access(tournament.scope, tournament.channel),
            self.rest.roles_of(tournament.scope, organiser),
        );
        Ok(match (access, roles) {
            (Err(failure), _) | (_, Err(failure)) if failure.is_transient() => return Err(failure),
            // These say nothing of the tournament.
            (Err(failure @ (Failure::Unauthorised | Failure::Rejected(_))), _) => {
                return Err(Failure::Transient(failure.to_string()));
            }
            (Err(_), _) => Hosting::NoChannel,
            (Ok(access), _) if !access.bot_may_send() => Hosting::NoChannel,
            (Ok(_), Err(_)) => Hosting::OrganiserGone,
            (Ok(access), Ok(roles)) if access.is_managed_by(organiser, &roles) => {
                Hosting::ByManager
            }
            (Ok(_), Ok(_)) => Hosting::ByMember,
        })
    }

    /// Edits the card, or posts one if there is none.
    async fn send_card(&self, tournament: &Tournament, begun_at: Option<Timestamp>) -> Posted {
        let (rest, channel, language) = (&self.rest, tournament.channel, tournament.terms.language);
        let mut post = self.prepare_post(tournament, None, language).await?;
        if let Some(card) = tournament.card {
            match post.payloads.edit(rest, channel, card).await {
                // A deleted card is not reposted once the tournament's end has been announced.
                Err(Failure::MessageGone) if tournament.announced => return Ok(Ok(card)),
                // The card may still be there, and only too old to edit.
                Err(Failure::MessageGone) => _ = rest.delete(channel, card).await,
                edited => return Ok(edited.map(|()| card)),
            }
        }
        post.begun = begun_at.map(|at| (channel, at));
        Ok(match self.send_post(&post, tournament.id, None).await? {
            posted if begun_at.is_none() || needs_retry(&posted) => posted,
            // A card that was found in the history may be out of date.
            Ok(card) => post.payloads.edit(rest, channel, card).await.map(|()| card),
            // Nobody can join without a card, so a duplicate is better than none.
            Err(_) => {
                post.begun = None;
                self.send_post(&post, tournament.id, None).await?
            }
        })
    }

    async fn announce(
        &self,
        tournament: &Tournament,
        owed: &Announcement,
        begun_at: Option<Timestamp>,
    ) -> Posted {
        // The organiser may have lost the right to ping the role since the card was posted.
        if matches!(owed, Announcement::Invitation(_)) {
            match self.hosting(tournament).await {
                Ok(Hosting::ByManager) => {}
                Ok(_) => return Ok(Err(Failure::Unreachable)),
                Err(failure) => return Ok(Err(failure)),
            }
        }
        let send = async |server, channel, language| {
            let mut post = self.prepare_post(tournament, Some(owed), language).await?;
            (post.server, post.channel) = (server, channel);
            post.begun = begun_at.map(|at| (channel, at));
            self.send_post(&post, tournament.id, Some(owed)).await
        };
        // An earlier result post is outdated, since removing a player has changed the medals.
        if let (Announcement::Result { .. }, Some(outdated)) = (owed, tournament.result_post) {
            _ = self.rest.delete(tournament.channel, outdated).await;
        }
        let language = tournament.terms.language;
        let is_direct = match owed {
            Announcement::CancellationToOrganiser => {
                tournament.progress == Progress::Cancelled(Cancellation::CannotPost)
            }
            owed => matches!(owed, Announcement::SeriesStopped(_)),
        };
        if let Some(organiser) = tournament.creator.filter(|_| is_direct) {
            let own = self.play.settings.language_of(organiser).await?;
            let sent = match self.rest.direct_channel(organiser).await {
                Ok(channel) => send(None, channel, own.unwrap_or(language)).await?,
                Err(failure) => Err(failure),
            };
            if sent.is_ok() || needs_retry(&sent) {
                return Ok(sent);
            }
        }
        send(Some(tournament.scope), tournament.channel, language).await
    }

    /// Builds the post for the `owed` announcement, or for the card if that is `None`.
    async fn prepare_post(
        &self,
        tournament: &Tournament,
        owed: Option<&Announcement>,
        language: Language,
    ) -> Result<Post> {
        let message = match owed {
            Some(owed) => announcement::announcement(language, tournament, owed),
            None => card::card(language, tournament),
        };
        // Each of a tournament's messages ends in a line that no other has, except that the parts of a
        // reminder or a cancellation differ only in whom they ping.
        let end = message.cards.first().map_or(&message.text, |it| &it.footer);
        let has_parts = !matches!(owed, None | Some(Announcement::Result { .. }));
        let content = owed.ok_or(tournament.card);
        Ok(Post {
            server: Some(tournament.scope),
            channel: tournament.channel,
            mark: Mark {
                line: end.lines().last().unwrap_or_default().to_owned(),
                mention: message.pings.first().copied().filter(|_| has_parts),
                may_be_answer: owed.is_none(),
            },
            nonce: nonce((tournament.id, tournament.created_at.0, content)),
            payloads: Payloads {
                text_only: message.clone().without_files(language).into(),
                with_files: self.drawing.payload(message, language).await?,
            },
            begun: None,
        })
    }

    /// Sends the post once, and records it as the `owed` announcement, or as the card if that is `None`.
    async fn send_post(
        &self,
        post: &Post,
        id: TournamentId,
        owed: Option<&Announcement>,
    ) -> Posted {
        let play = &self.play;
        let record = |state| async move {
            match (state, owed) {
                (PostState::Pending, _) => play.tournament.set_post_begun(id, owed, true).await,
                (PostState::NotPosted, _) => play.tournament.set_post_begun(id, owed, false).await,
                (PostState::Posted(post), Some(owed)) => {
                    play.tournament.record_announced(id, owed, Some(post)).await
                }
                (PostState::Posted(card), None) => {
                    play.tournament.record_card(id, card).await?;
                    // The card that was found may have been the recorded one.
                    play.tournament.set_post_begun(id, None, false).await
                }
            }
        };
        post.send_once(&self.rest, play.now(), record).await
    }
}
