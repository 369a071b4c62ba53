//! Syncs a private game. Only an interaction token can edit its ephemeral board, so nothing is retried:
//! what cannot be sent now waits for the player's next click.

use std::sync::Arc;

use super::Delivery;
use super::answered::{AnswerOutcome, Answered};
use super::coordinator::{Coordinator, SyncRequest};
use crate::discord::client::{Handle, Sent};
use crate::play::Result;
use crate::posting::{GameDetails, Posting};

impl Delivery {
    pub(super) async fn sync_private(
        &self,
        mut details: GameDetails,
        coordinator: &Arc<Coordinator>,
        request: SyncRequest,
    ) -> Result<()> {
        let id = details.game.id;
        let adopt = |answer| adopt(&mut details.posting, coordinator, answer);
        let replaced = Vec::from_iter(request.answers.into_iter().filter_map(adopt));
        let sending = self.send_private(&mut details, coordinator, request.redraw);
        sending.await.unwrap_or_else(|failure| failure.log(id));
        for handle in replaced {
            let deleted = self.rest.delete_by_token(&handle).await;
            deleted.unwrap_or_else(|failure| failure.log(id));
        }
        let posting = &details.posting;
        self.play.posting.record_private_board(id, posting).await
    }

    /// Updates the board. If its round is over, the next round's board is sent as a follow-up.
    async fn send_private(
        &self,
        details: &mut GameDetails,
        coordinator: &Arc<Coordinator>,
        redraw: bool,
    ) -> Sent<()> {
        let Some(handle) = coordinator.handle() else {
            return Ok(());
        };
        let (game, round) = (&details.game, details.posting.round);
        let drawing = &self.drawing;
        let (last, picked) = (game.round_index(), coordinator.picked(game.move_version));
        if redraw || details.is_board_behind() {
            let payload = drawing
                .board(details, round.min(last), picked, None)
                .await?;
            let _writing = coordinator.begin_write(game.display_version, round);
            self.rest.edit_by_token(&handle, &payload).await?;
            details.posting.shown = details.shown_if_drawn();
        }
        if round < last {
            let payload = drawing.board(details, last, picked, None).await?;
            let _writing = coordinator.begin_write(game.display_version, last);
            let next = self.rest.follow_up(&handle, &payload, true).await?;
            (details.posting.message, details.posting.round) = (next.message, last);
            coordinator.set_handle(Some(next));
        }
        Ok(())
    }
}

/// Makes the answer's message the board. Returns the handle of the board that it replaces, if any.
fn adopt(posting: &mut Posting, coordinator: &Coordinator, answer: Answered) -> Option<Handle> {
    let sent = match answer.outcome {
        AnswerOutcome::Delivered(sent) if answer.round >= posting.round => sent,
        _ => return None,
    };
    let replaced = coordinator.handle().filter(|old| {
        let messages = old.message.zip(sent.handle.message);
        answer.round == posting.round && messages.is_some_and(|(old, new)| old != new)
    });
    (posting.channel, posting.message) = (answer.sender.channel, sent.handle.message);
    (posting.round, posting.shown) = (answer.round, sent.shown);
    posting.pictures_refused = sent.pictures_refused;
    coordinator.set_handle(Some(sent.handle));
    replaced
}
