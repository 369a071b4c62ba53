//! Closing the games of somebody who is deleting their data.

use super::Result;
use super::save::save;
use crate::basics::{Moment, UserId};
use crate::store::Writer;

/// Leaves no opponent waiting or robbed of a win, and no challenge or offer to be accepted.
pub(super) async fn close_games_of(db: &mut Writer, user: UserId, moment: Moment) -> Result<()> {
    for id in db.unsettled_games(user).await? {
        let Some(before) = db.game(id).await? else {
            continue;
        };
        let mut game = before.clone();
        if let Some(seat) = game.seat_of(user) {
            game.leave_for_good(seat, moment)?;
            save(db, &before, &mut game, moment.now).await?;
        }
    }
    Ok(())
}
