//! The one place that every change to a game passes, so that all who depend on a result hear of it.

use super::pairings::report;
use super::results::save_with_results;
use crate::basics::Timestamp;
use crate::game::Game;
use crate::store::{Result, Writer};
use crate::tournament::Replay;

/// Says what became of its pairing, if a tournament's game has been left without a result.
pub(super) async fn save(
    db: &mut Writer,
    before: &Game,
    game: &mut Game,
    now: Timestamp,
) -> Result<Option<Replay>> {
    save_with_results(db, before, game, now).await?;
    report(db, before, game, now).await
}
