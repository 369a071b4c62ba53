//! When a game's board has to be drawn again.

use std::time::Duration;

use super::{Game, Phase, Seat};

/// A board whose time is wrong by less than this is not worth an edit.
const NOTICEABLE: Duration = Duration::from_secs(3);

impl Game {
    /// Raises the display version if the board has changed since `before`, and says whether it has.
    pub fn update_display_version(&mut self, before: &Self) -> bool {
        let has_changed = std::mem::take(&mut self.needs_redraw) || self.board_differs(before);
        self.display_version += u32::from(has_changed);
        has_changed
    }

    fn board_differs(&self, before: &Self) -> bool {
        let is_ready = |game: &Self| Seat::BOTH.map(|seat| game.seats[seat].ready);
        self.move_version != before.move_version
            || (self.phase, self.offer) != (before.phase, before.offer)
            || self.rounds != before.rounds
            || is_ready(self) != is_ready(before)
            || self.phase == Phase::Playing && self.bot_present != before.bot_present
            // Only a board that is sent starts a waiting clock.
            || self.clock_awaits_board() && !before.clock_awaits_board()
            || self.shows_more_time_than(before)
    }

    fn shows_more_time_than(&self, before: &Self) -> bool {
        let clock_gains = Seat::BOTH.map(|seat| {
            let (new, old) = self.seats[seat].clock.zip(before.seats[seat].clock)?;
            new.left.checked_sub(old.left)
        });
        let ends = self.time_runs_out().zip(before.time_runs_out());
        let gain = ends.map(|(new, old)| new.since(old));
        clock_gains.into_iter().fold(gain, Option::max) >= Some(NOTICEABLE)
    }
}
