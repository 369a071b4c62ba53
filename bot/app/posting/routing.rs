//! Where a game's board belongs, and the thread that it has or is to get.

use crate::basics::{ChannelId, MessageId, keys};

/// The default is a board that follows its players, and has no thread.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Routing {
    pub relocation: Relocation,
    /// Where the board goes if its channel refuses it.
    pub fallback: Option<ChannelId>,
    /// The next step in setting up the game's thread.
    pub thread_step: Option<ThreadStep>,
    pub summary: Option<Summary>,
}

/// When a command in another channel brings the board there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Relocation {
    #[default]
    OnCommand,
    /// The board moves only on `resume` from a player who cannot see it.
    IfHidden,
    /// The board stays for as long as it can be posted.
    Never,
}

keys! { Relocation { OnCommand = "follows", IfHidden = "put", Never = "always" } }

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ThreadStep {
    /// The thread waits for `Accept`, so that a challenge which comes to nothing leaves none.
    StartOnceAccepted,
    Start,
    AddPlayers,
    /// A tournament's match needs a table.
    TakeTable,
}

keys! { ThreadStep {
    StartOnceAccepted = "once_accepted", Start = "start", AddPlayers = "add_players",
    TakeTable = "take_table",
} }

/// The short message that a thread is started from, and that its games share. It is stored before
/// the thread is asked for, and a message can have only one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Summary {
    pub channel: ChannelId,
    pub message: MessageId,
    /// What the message is known to say about this game, or `None` if it is stale.
    pub state: Option<SummaryState>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SummaryState {
    AwaitsReady,
    AwaitsReadyMoved,
    InThread,
    Moved,
    Over,
    Void,
}

keys! { SummaryState {
    AwaitsReady = "awaits_ready", AwaitsReadyMoved = "awaits_ready_moved",
    InThread = "in_thread", Moved = "moved", Over = "over", Void = "void",
} }

impl Summary {
    /// A thread has the id of its message.
    pub fn thread(self) -> ChannelId {
        ChannelId(self.message.0)
    }
}

impl Routing {
    /// Returns the routing for a rematch, which is played where this game was.
    pub fn inherited(self) -> Self {
        let mut routing = Self {
            thread_step: None,
            ..self
        };
        routing.mark_summary_stale();
        routing
    }

    /// Notes that a player has taken the board to another channel.
    pub fn note_relocated(&mut self) {
        self.fallback = None;
        if self.relocation == Relocation::IfHidden {
            self.relocation = Relocation::OnCommand;
        }
    }

    pub fn mark_summary_stale(&mut self) {
        if let Some(summary) = &mut self.summary {
            summary.state = None;
        }
    }

    pub fn is_summary(self, message: Option<MessageId>) -> bool {
        self.summary.is_some_and(|it| Some(it.message) == message)
    }
}
