//! Deletes boards that were replaced, and redraws the final boards of voided rounds.

use super::sync::GameSync;
use crate::discord::client::{Failure, Sent};
use crate::game::Seat;
use crate::posting::{OldBoard, OldBoardKind};
use crate::view::notice;

impl GameSync<'_> {
    pub async fn update_old_board(&self, old: OldBoard) -> Sent<()> {
        let (details, delivery) = (&self.board.details, self.delivery);
        let sent = match old.kind {
            OldBoardKind::Replaced { unseen_ping } => self.remove_board(old, unseen_ping).await,
            OldBoardKind::Final { .. } if !details.game.bot_present => Err(Failure::Unreachable),
            OldBoardKind::Final { round } => {
                let payload = delivery.drawing.board(details, round, None, None).await?;
                delivery.rest.edit(old.channel, old.message, &payload).await
            }
        };
        match sent {
            Err(Failure::MessageGone) => Ok(()),
            sent => sent,
        }
    }

    /// Deletes the board, or else removes its buttons. If neither works, a click on it still makes no move.
    async fn remove_board(&self, old: OldBoard, unseen_ping: Option<Seat>) -> Sent<()> {
        let (details, rest) = (&self.board.details, &self.delivery.rest);
        let stub =
            notice::replaced_board_stub(details.game.terms.language, details, unseen_ping).into();
        let mut removed = match (self.board.handle_of(old.message), unseen_ping) {
            (None, _) => Err(Failure::TokenExpired),
            (Some(handle), None) => rest.delete_by_token(handle).await,
            (Some(handle), Some(_)) => rest.edit_by_token(handle, &stub).await.map(drop),
        };
        let may_try_channel = |sent: &Sent<()>| {
            let is_refusal = |it: &Failure| !it.is_transient() && *it != Failure::MessageGone;
            details.game.bot_present && sent.as_ref().is_err_and(is_refusal)
        };
        if may_try_channel(&removed) && unseen_ping.is_none() {
            removed = rest.delete(old.channel, old.message).await;
        }
        if may_try_channel(&removed) {
            removed = rest.edit(old.channel, old.message, &stub).await;
        }
        removed
    }
}
