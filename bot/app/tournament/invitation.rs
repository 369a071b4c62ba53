//! The ping of a server's `announce-role` before a start.

use super::{Progress, Tournament};
use crate::basics::{RoleId, Timestamp};

/// A server's role is pinged at most this often in any 24 hours.
pub const INVITATIONS_A_DAY: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Invitation {
    /// A manager made the tournament, and its start is not yet near.
    Planned,
    Owed(RoleId),
    /// It has been sent, or never will be.
    Settled,
}

impl Invitation {
    pub fn planned_if(is_by_manager: bool) -> Self {
        match is_by_manager {
            true => Self::Planned,
            false => Self::Settled,
        }
    }
}

impl Tournament {
    /// When a planned invitation falls due: with the entrants' reminder, or at once if the start is nearer.
    pub fn invitation_at(&self) -> Option<Timestamp> {
        let is_planned = self.invitation == Invitation::Planned && self.progress == Progress::Open;
        let is_timed = self.terms.starts_at.is_some();
        (is_planned && is_timed).then(|| self.reminder_at().unwrap_or(self.created_at))
    }

    pub fn owed_invitation(&self) -> Option<RoleId> {
        match self.invitation {
            Invitation::Owed(role) => Some(role),
            Invitation::Planned | Invitation::Settled => None,
        }
    }
}
