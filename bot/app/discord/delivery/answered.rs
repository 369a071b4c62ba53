//! The result of answering a player with a board.

use crate::basics::{ChannelId, UserId};
use crate::discord::client::Handle;
use crate::game::{Notice, Seat};
use crate::posting::{AnswerTarget, Shown};
use crate::view::Message;

pub type Ping = (Seat, Notice);

pub struct Answered {
    pub round: usize,
    pub target: AnswerTarget,
    pub outcome: AnswerOutcome,
    pub sender: Sender,
}

pub enum AnswerOutcome {
    Delivered(Delivered),
    /// Discord did not confirm the reply. It may have arrived, so its handle is tried before a new post.
    Unheard(Handle),
    Failed,
}

pub struct Delivered {
    pub handle: Handle,
    pub shown: Shown,
    pub ping: Option<Ping>,
    pub pictures_refused: bool,
}

/// The player who was answered, and what their interaction allows.
pub struct Sender {
    pub user: UserId,
    pub channel: ChannelId,
    pub allows_threads: bool,
    pub follow_ups: Option<Handle>,
    /// A message that lists the permissions that the bot lacks in the channel, if any.
    pub lack: Option<Message>,
}
