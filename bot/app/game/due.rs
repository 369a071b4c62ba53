//! Work that falls due without a click.

use strum::VariantArray;

use crate::basics::{ChannelId, GameId, Timestamp, TournamentId};

/// What is to be done, and for whom.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Work {
    Game(GameId, GameWork),
    /// Its start, its card and its announcements.
    Tournament(TournamentId),
}

/// The most urgent first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray)]
pub enum GameWork {
    Warning,
    Notice,
    ComputerTurn,
    Deadline,
    Board,
}

/// A piece of work without its subject.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum WorkKind {
    Game(GameWork),
    Tournament,
}

/// Whom a piece of work is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Subject {
    Game(GameId),
    Tournament(TournamentId),
}

#[derive(Clone, Copy, Debug)]
pub struct Due {
    pub work: Work,
    /// Where its requests go. A channel that hangs holds up only its own work.
    pub channel: ChannelId,
    pub at: Timestamp,
}

impl Work {
    pub fn kind(self) -> WorkKind {
        match self {
            Self::Game(_, work) => WorkKind::Game(work),
            Self::Tournament(_) => WorkKind::Tournament,
        }
    }

    pub fn subject(self) -> Subject {
        match self {
            Self::Game(game, _) => Subject::Game(game),
            Self::Tournament(id) => Subject::Tournament(id),
        }
    }
}

impl WorkKind {
    pub fn most_urgent_first() -> impl Iterator<Item = Self> {
        GameWork::VARIANTS
            .iter()
            .copied()
            .map(Self::Game)
            .chain([Self::Tournament])
    }
}
