//! The one place that every change to a game passes, so that all who depend on a result hear of it.

use super::results::save_with_results;
use crate::basics::{GameId, Timestamp};
use crate::game::Game;
use crate::play::tournament::pairings::report;
use crate::store::{Result, SYNC_DELAY, Writer};
use crate::tournament::Replay;

/// Says what became of its pairing, if a tournament's game has been left without a result.
pub async fn save(
    db: &mut Writer,
    before: &Game,
    game: &mut Game,
    now: Timestamp,
) -> Result<Option<Replay>> {
    save_with_results(db, before, game, now).await?;
    report(db, before, game, now).await
}

/// For a change that ends no round. Nobody is about to show it, so a redraw is due at once.
pub async fn set_clock(
    db: &mut Writer,
    id: GameId,
    now: Timestamp,
    change: impl FnOnce(&mut Game, Timestamp),
) -> Result<()> {
    if let Some(before) = db.game(id).await? {
        let mut game = before.clone();
        change(&mut game, now);
        db.save_game(Some(&before), &mut game, now - SYNC_DELAY)
            .await?;
    }
    Ok(())
}
