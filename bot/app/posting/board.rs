//! Where a game's live board is, and how far it lags behind the game.

use std::time::Duration;

use super::Routing;
use crate::basics::{ChannelId, MessageId, Timestamp};
use crate::game::{Game, Seat};

/// The bot gives up after this many failures in a row. Pauses double from a second to an hour, so
/// this is about eight hours. After that, a click starts over.
const MAX_FAILURES: u32 = 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Posting {
    pub channel: ChannelId,
    pub routing: Routing,
    pub message: Option<MessageId>,
    /// The index of the round that the message shows. Earlier rounds have their final boards.
    pub round: usize,
    pub shown: Shown,
    /// The last move version that the players were shown. It is `None` until they have had a board.
    pub shown_turn: Option<u32>,
    /// When the live board was posted.
    pub posted_at: Option<Timestamp>,
    pub pending_post: Option<PendingPost>,
    /// The player to move has had no board for their turn; or their board is where nobody can play,
    /// and the warning reached them by no route.
    pub unreached: bool,
    /// The time that the player to move had left when their board stopped working in mid-turn.
    pub left_at_failure: Option<Duration>,
    /// The newest board that another has replaced.
    pub replaced: Option<MessageId>,
    /// The player whom the message pings. Deleting it would remove their notification.
    pub pinged: Option<Seat>,
    /// How many syncs in a row have ended in a transient failure.
    pub failures: u32,
    pub pictures_refused: bool,
    /// Whether the players have been told which permission the bot lacks.
    pub permissions_reported: bool,
    /// A later match of the tournament has taken this one's place. Only that match's sync stores this.
    pub is_superseded: bool,
}

/// What the live board shows. A board that is behind the game's display version needs a sync.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shown {
    /// The board has to be drawn: it is missing, may have been overwritten, or is a thread's placeholder.
    Unknown,
    Version(u32),
}

/// A new board that was about to be sent. Discord may have it, although its id was never recorded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PendingPost {
    pub channel: ChannelId,
    pub begun_at: Timestamp,
}

/// When a board is next to be sent in the background.
#[derive(Clone, Copy)]
pub enum BoardDue {
    Unchanged,
    Never,
    /// A sync has tried to show this display version, and asks for a retry at this time, if any.
    /// If the game has changed since, the board stays due as it was.
    AfterSync(u32, Option<Timestamp>),
}

/// The message in which an interaction response (an "answer") showed the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnswerTarget {
    Board(MessageId),
    /// The player clicked a board that was known to have been replaced, so they want it back.
    ReplacedBoard(MessageId),
    NewMessage,
}

impl AnswerTarget {
    pub fn clicked(self) -> Option<MessageId> {
        match self {
            Self::Board(message) | Self::ReplacedBoard(message) => Some(message),
            Self::NewMessage => None,
        }
    }
}

/// What an answer means for the live board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Adoption {
    /// The answer edited the live board.
    Keep,
    /// The answer's message becomes the live board.
    Replace,
    /// The answer is a new message of an earlier round, so a current board takes its place.
    Repost,
    /// The answer edited an earlier round's board.
    Ignore,
    /// The answer edited a board that was replaced meanwhile, and may have given it its buttons back.
    Remove(MessageId),
    /// The answer overwrote a challenge that had become a thread's summary meanwhile.
    RestoreSummary,
}

impl Posting {
    pub fn unsent(channel: ChannelId, routing: Routing) -> Self {
        Self {
            channel,
            routing,
            message: None,
            round: 0,
            shown: Shown::Unknown,
            shown_turn: None,
            posted_at: None,
            pending_post: None,
            unreached: false,
            left_at_failure: None,
            replaced: None,
            pinged: None,
            failures: 0,
            pictures_refused: false,
            permissions_reported: false,
            is_superseded: false,
        }
    }

    /// Whether `message` is a board that should have been removed, but could not be.
    pub fn has_replaced(&self, message: MessageId) -> bool {
        self.message != Some(message) && self.replaced.is_some_and(|newest| message <= newest)
    }

    pub fn answer_target(&self, clicked: Option<MessageId>) -> AnswerTarget {
        match clicked {
            Some(message) if self.has_replaced(message) => AnswerTarget::ReplacedBoard(message),
            Some(message) => AnswerTarget::Board(message),
            None => AnswerTarget::NewMessage,
        }
    }

    /// Decides what an answer that showed `round` means for the live board, which may have moved since.
    pub fn adoption(&self, round: usize, target: AnswerTarget) -> Adoption {
        match target {
            _ if self.routing.is_summary(target.clicked()) => Adoption::RestoreSummary,
            AnswerTarget::NewMessage if round < self.round => Adoption::Repost,
            AnswerTarget::NewMessage => Adoption::Replace,
            _ if round < self.round => Adoption::Ignore,
            AnswerTarget::Board(message) if self.has_replaced(message) => Adoption::Remove(message),
            _ if target.clicked() == self.message => Adoption::Keep,
            _ => Adoption::Replace,
        }
    }

    /// Puts the live board in this message, whose content is not yet known.
    pub fn move_to(&mut self, channel: ChannelId, message: Option<MessageId>) {
        if self.channel != channel {
            self.routing.note_relocated();
        }
        (self.channel, self.message, self.shown) = (channel, message, Shown::Unknown);
    }

    pub fn has_shown_turn(&self, game: &Game) -> bool {
        self.shown_turn == Some(game.move_version)
    }

    /// Whether an edit of the live board would leave nothing else to record.
    pub fn is_settled(&self) -> bool {
        self.pinged.is_none()
            && self.pending_post.is_none()
            && self.failures == 0
            && !self.unreached
            && self.left_at_failure.is_none()
    }

    pub fn is_retrying(&self) -> bool {
        (1..MAX_FAILURES).contains(&self.failures)
    }

    /// The delay before the next retry, or `None` once the bot has given up.
    pub fn retry_delay(&self) -> Option<Duration> {
        let pause = Duration::from_secs(1 << self.failures.saturating_sub(1).min(12));
        (self.failures < MAX_FAILURES).then_some(pause.min(Duration::from_hours(1)))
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
    /// A finished round's board is kept, and is redrawn if its result is voided or taken back.
    Final { round: usize },
    /// A replaced board is deleted, unless it holds a ping that its player has yet to see.
    Replaced { unseen_ping: Option<Seat> },
}

impl OldBoard {
    pub fn is_replaced(self) -> bool {
        matches!(self.kind, OldBoardKind::Replaced { .. })
    }
}

#[cfg(test)]
mod tests {
    use super::{Adoption::*, AnswerTarget::*, *};
    use crate::posting::Summary;

    #[test]
    fn what_an_answer_means_for_the_live_board() {
        let [summary, old, live, unrecorded] = ["1", "2", "3", "4"].map(|id| id.parse().unwrap());
        let mut posting = Posting::unsent("9".parse().unwrap(), Routing::default());
        (posting.round, posting.message, posting.replaced) = (1, Some(live), Some(old));
        posting.routing.summary = Some(Summary {
            channel: posting.channel,
            message: summary,
            state: None,
        });
        for (round, target, wanted) in [
            (1, Board(live), Keep),
            (1, ReplacedBoard(live), Keep),
            (1, NewMessage, Replace),
            (1, Board(unrecorded), Replace),
            (1, ReplacedBoard(old), Replace),
            (1, Board(old), Remove(old)),
            (0, Board(old), Ignore),
            (0, ReplacedBoard(old), Ignore),
            (0, NewMessage, Repost),
            (0, Board(summary), RestoreSummary),
        ] {
            assert_eq!(
                posting.adoption(round, target),
                wanted,
                "{target:?} in round {round}"
            );
        }
    }
}
