//! Sending what a tournament is owed: its card, and its announcements.

use super::drawing::Drawing;
use super::live_board::nonce;
use crate::basics::{ChannelId, MessageId, TournamentId};
use crate::discord::client::{Failure, Rest, Sent};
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
            match self.put_card(&tournament).await {
                Ok(card) => {
                    state.shown = state.revision;
                    if tournament.card.replace(card) != Some(card) {
                        self.service.record_card(id, card).await?;
                    }
                }
                Err(failure) => trouble = may_pass(id, failure),
            }
        }
        if let Some(owed) = tournament.announcement() {
            let sent = self.announce(&tournament, &owed).await;
            match sent.err().and_then(|failure| may_pass(id, failure)) {
                Some(failure) => trouble = Some(failure),
                None => self.service.record_announced(id, &owed).await?,
            }
        }
        let pause = trouble.as_ref().map(Failure::pause);
        self.service.schedule_tournament(id, state, pause).await?;
        Ok(trouble.is_none())
    }

    /// Edits the card, or posts one if there is none.
    async fn put_card(&self, tournament: &Tournament) -> Sent<MessageId> {
        let (channel, language) = (tournament.channel, self.drawing.language);
        let message = card::card(language, tournament);
        if let Some(card) = tournament.card {
            match self
                .send(channel, Target::Edit(card), message.clone())
                .await
            {
                // It may be there still, and only too old to edit.
                Err(Failure::MessageGone) => _ = self.rest.delete(channel, card).await,
                edited => return edited,
            }
        }
        let nonce = nonce((
            "card",
            tournament.id,
            tournament.created_at.0,
            tournament.card,
        ));
        self.send(channel, Target::Post(nonce), message).await
    }

    async fn announce(&self, tournament: &Tournament, owed: &Announcement) -> Sent<()> {
        let message = announcement::announcement(self.drawing.language, tournament, owed);
        let nonce = nonce((tournament.id, tournament.created_at.0, owed));
        let cannot_post = tournament.progress == Progress::Cancelled(Cancellation::CannotPost);
        if let Some(organiser) = tournament.creator.filter(|_| cannot_post) {
            match self
                .rest
                .direct_message(organiser, &message.clone().into(), nonce)
                .await
            {
                Err(failure) if !failure.may_pass() => {}
                sent => return sent,
            }
        }
        self.send(tournament.channel, Target::Post(nonce), message)
            .await
            .map(drop)
    }

    /// As text if the picture is refused.
    async fn send(
        &self,
        channel: ChannelId,
        target: Target,
        mut message: Message,
    ) -> Sent<MessageId> {
        let language = self.drawing.language;
        loop {
            let payload = self.drawing.payload(message.clone(), language).await;
            let payload = payload.map_err(|error| Failure::Transient(error.to_string()))?;
            let sent = match target {
                Target::Edit(id) => self.rest.edit(channel, id, &payload).await.map(|()| id),
                Target::Post(nonce) => self.rest.post(channel, &payload, nonce).await,
            };
            match sent {
                Err(Failure::MissingPermission) if message.picture.is_some() => {
                    message = message.without_files(language);
                }
                sent => return sent,
            }
        }
    }
}

#[derive(Clone, Copy)]
enum Target {
    Edit(MessageId),
    /// With this nonce.
    Post(u64),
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
