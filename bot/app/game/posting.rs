//! Where a game's live board is, and how far behind the game.

use std::time::Duration;

use super::{Placing, Seat};
use crate::basics::{ChannelId, MessageId};

/// With doubling pauses, these span about eight hours. After that, a click starts over.
const MOST_FAILURES: u32 = 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Posting {
    pub channel: ChannelId,
    pub placing: Placing,
    pub message: Option<MessageId>,
    /// The index of the round that the message shows. Earlier rounds have their final boards.
    pub round: usize,
    /// The game's display version that was last shown; a gap means that a board is owed.
    pub shown: u32,
    /// The game's version that was last shown.
    pub shown_move_version: u32,
    /// The player to move has had no board for their turn; or their board is where nobody can play,
    /// and the warning reached them by no route.
    pub unreached: bool,
    /// The newest board that another has replaced.
    pub replaced: Option<MessageId>,
    /// Whom the message pings. Removing it would take their notification away.
    pub pinged: Option<Seat>,
    /// Sends in a row that failed for a reason that may pass.
    pub failures: u32,
    pub pictures_refused: bool,
    /// Whether the players have been told which permission the bot lacks.
    pub lack_named: bool,
}

impl Posting {
    pub fn unsent(channel: ChannelId, placing: Placing) -> Self {
        Self {
            channel,
            placing,
            message: None,
            round: 0,
            shown: 0,
            shown_move_version: 0,
            unreached: false,
            replaced: None,
            pinged: None,
            failures: 0,
            pictures_refused: false,
            lack_named: false,
        }
    }

    /// Whether `message` is a board that should have been removed, but could not be.
    pub fn has_replaced(&self, message: MessageId) -> bool {
        self.message != Some(message) && self.replaced.is_some_and(|newest| message <= newest)
    }

    pub fn is_retrying(&self) -> bool {
        (1..MOST_FAILURES).contains(&self.failures)
    }

    /// How long to wait before the next attempt, if there is to be one.
    pub fn back_off(&self) -> Option<Duration> {
        let pause = Duration::from_secs(1 << self.failures.saturating_sub(1).min(12));
        (self.failures < MOST_FAILURES).then_some(pause.min(Duration::from_hours(1)))
    }
}

/// A message that has stopped being the live board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OldBoard {
    pub channel: ChannelId,
    pub message: MessageId,
    pub kind: OldBoardKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OldBoardKind {
    /// It stays, and is redrawn if its result is voided or taken back.
    Final { round: usize },
    /// It goes, but for a ping that its player has yet to see.
    Replaced { unseen_ping: Option<Seat> },
}

impl OldBoard {
    pub fn is_replaced(self) -> bool {
        matches!(self.kind, OldBoardKind::Replaced { .. })
    }
}
