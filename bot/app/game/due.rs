//! Work that falls due without a click.

use strum::VariantArray;

use crate::basics::{ChannelId, GameId, Key, Scope, Timestamp, TournamentId, keys};

/// What is to be done, and for whom.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Work {
    Game(GameId, GameWork),
    /// Its start, its card and its announcements.
    Tournament(TournamentId),
    Server(Scope, ServerWork),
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

/// The most urgent first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ServerWork {
    CloseMonth,
    DailyPost,
    Podium,
    ChampionRole,
    SolverCount,
}

keys! { ServerWork {
    CloseMonth = "close_month", DailyPost = "daily_post", Podium = "podium", ChampionRole = "champion_role",
    SolverCount = "solver_count",
} }

/// A piece of work without its target.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum WorkKind {
    Game(GameWork),
    Tournament,
    Server(ServerWork),
}

/// Whom a piece of work is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum WorkTarget {
    Game(GameId),
    Tournament(TournamentId),
    Server(Scope),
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
            Self::Server(_, work) => WorkKind::Server(work),
        }
    }

    pub fn target(self) -> WorkTarget {
        match self {
            Self::Game(game, _) => WorkTarget::Game(game),
            Self::Tournament(id) => WorkTarget::Tournament(id),
            Self::Server(server, _) => WorkTarget::Server(server),
        }
    }
}

impl WorkKind {
    pub fn most_urgent_first() -> impl Iterator<Item = Self> {
        let games = GameWork::VARIANTS.iter().copied().map(Self::Game);
        games
            .chain([Self::Tournament])
            .chain(ServerWork::ALL.iter().copied().map(Self::Server))
    }
}
