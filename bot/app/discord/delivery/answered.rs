//! What came of answering a player with a board, for the next pass to take in.

use crate::basics::{ChannelId, MessageId, UserId};
use crate::discord::client::Handle;
use crate::game::{Notice, Seat};
use crate::view::Message;

pub struct Answered {
    pub player: UserId,
    pub channel: ChannelId,
    pub allows_threads: bool,
    pub round: usize,
    /// The message that is to be the board. With none, it belongs at the foot of the channel.
    pub clicked: Option<MessageId>,
    /// The clicked board was known to have been replaced, and takes its place back.
    pub revives: bool,
    /// `None` if the pass has to send the board.
    pub delivered: Option<Delivered>,
    /// A reply that may have arrived, and is looked for before another is posted.
    pub in_doubt: Option<Handle>,
    pub follow_ups: Option<Handle>,
    /// Says what the bot lacks in the channel, if anything.
    pub lack: Option<Message>,
}

pub struct Delivered {
    pub handle: Handle,
    /// 0 if it showed no board, but that a thread is being opened.
    pub display_version: u32,
    pub pinged: Option<(Seat, Notice)>,
    pub pictures_refused: bool,
}
