//! Every change to a game is saved here, so that records and tournaments learn of each result.

use super::results::save_with_results;
use crate::basics::{GameId, Timestamp};
use crate::game::Game;
use crate::play::tournament::pairings::report;
use crate::store::{Result, SYNC_DELAY, Writer};
use crate::tournament::Replay;

/// Saves the game and its results. If that leaves a pairing without a result, returns what became of it.
pub async fn save(
    db: &mut Writer,
    before: &Game,
    game: &mut Game,
    now: Timestamp,
) -> Result<Option<Replay>> {
    save_with_results(db, before, game, now).await?;
    report(db, before, game, now).await
}

/// Applies a clock change that ends no round. No response will show it, so a sync is due at once.
pub async fn update_game_clock(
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
