//! Work that falls due without a click.

use crate::basics::{ChannelId, GameId, Timestamp};

/// The most urgent first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::VariantArray)]
pub enum WorkKind {
    Warning,
    Notice,
    ComputerTurn,
    Deadline,
    Board,
}

#[derive(Clone, Copy, Debug)]
pub struct Due {
    pub kind: WorkKind,
    pub game: GameId,
    pub channel: ChannelId,
    pub at: Timestamp,
}
