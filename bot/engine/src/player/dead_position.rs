//! Positions in which the computer offers a draw.

use crate::{History, Side, is_ahead};

/// A game in which a goose was taken within this many plies is still alive.
const PLIES_WITHOUT_CAPTURE: usize = 20;

/// Internal: whether the game has stood still for a while, and neither side can expect to win it.
#[doc(hidden)]
pub fn is_dead(history: &History) -> bool {
    let position = history.position();
    let calm = history.moves().iter().rev();
    let calm = calm.take_while(|play| !play.is_jump()).count();
    let is_behind_flock = !position.rules().geese_retreat
        && (position.geese.into_iter()).all(|goose| goose.rank() > position.fox.rank());
    let has_stalled = position.quiet_plies >= position.rules().draw_limit / 3;
    history.outcome().is_none()
        && calm >= PLIES_WITHOUT_CAPTURE
        && (is_behind_flock || has_stalled)
        && !Side::ALL.into_iter().any(|side| is_ahead(history, side))
}
