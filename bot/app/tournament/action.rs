//! The tournament actions that cannot be undone, and when they need confirming.

use super::{Progress, Tournament};
use crate::basics::{Timestamp, UserId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TournamentAction {
    Leave,
    Start,
    Cancel,
    /// Cancels a tournament that repeats, and all that would follow it.
    CancelSeries,
    Remove(UserId),
}

impl Tournament {
    /// Whether `user` has to confirm the action, because it would cost somebody something.
    pub fn needs_confirmation(
        &self,
        action: TournamentAction,
        user: UserId,
        now: Timestamp,
    ) -> bool {
        match action {
            TournamentAction::Leave => {
                (self.seed_of(user)).is_some_and(|seed| self.has_matches_left(seed))
            }
            TournamentAction::Start => {
                self.progress == Progress::Open && self.terms.starts_at.is_some_and(|at| now < at)
            }
            TournamentAction::Cancel => !self.entrants.is_empty() || self.series.is_some(),
            TournamentAction::CancelSeries | TournamentAction::Remove(_) => true,
        }
    }
}
