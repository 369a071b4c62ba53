//! Boards that are no longer the live one: clearing away the replaced, and marking the voided.

use super::drawing::Drawing;
use crate::discord::client::{Failure, Handle, Payload, Rest, Sent};
use crate::game::{GameDetails, OldBoard, OldBoardKind, Seat};
use crate::view::notice;

pub async fn put_right(
    (rest, drawing): (&Rest, &Drawing),
    details: &GameDetails,
    old: OldBoard,
    handle: Option<&Handle>,
) -> Sent<()> {
    let sent = match old.kind {
        OldBoardKind::Replaced { unseen_ping } => {
            clear_away(rest, details, old, unseen_ping, handle).await
        }
        OldBoardKind::Final { .. } if !details.game.bot_present => Err(Failure::Unreachable),
        OldBoardKind::Final { round } => {
            let payload = drawing.board(details, round, None, None).await?;
            rest.edit(old.channel, old.message, &payload).await
        }
    };
    match sent {
        Err(Failure::MessageGone) => Ok(()),
        sent => sent,
    }
}

/// Removes the board, or takes its buttons. If neither works, a click on it will play nothing.
async fn clear_away(
    rest: &Rest,
    details: &GameDetails,
    old: OldBoard,
    unseen_ping: Option<Seat>,
    handle: Option<&Handle>,
) -> Sent<()> {
    let stub: Payload = notice::moved_on(details.game.terms.language, details, unseen_ping).into();
    let mut cleared = match (handle, unseen_ping) {
        (None, _) => Err(Failure::TokenExpired),
        (Some(handle), None) => rest.delete_by_token(handle).await,
        (Some(handle), Some(_)) => rest.edit_by_token(handle, &stub).await.map(drop),
    };
    let is_refused = |sent: &Sent<()>| {
        let is_refusal =
            |failure: &Failure| !failure.may_pass() && *failure != Failure::MessageGone;
        details.game.bot_present && sent.as_ref().is_err_and(is_refusal)
    };
    if is_refused(&cleared) && unseen_ping.is_none() {
        cleared = rest.delete(old.channel, old.message).await;
    }
    if is_refused(&cleared) {
        cleared = rest.edit(old.channel, old.message, &stub).await;
    }
    cleared
}
