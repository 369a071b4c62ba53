//! Work that falls due without a click.

use strum::VariantArray;

use crate::basics::{ChannelId, GameId, Key, Scope, Timestamp, TournamentId, keys};

/// What is to be done, and for whom.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Job {
    Game(GameId, GameJob),
    /// Its start, its card and its announcements.
    Tournament(TournamentId),
    Server(Scope, ServerJob),
}

/// The most urgent first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray)]
pub enum GameJob {
    Warning,
    Notice,
    ComputerTurn,
    Deadline,
    Board,
}

/// The most urgent first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ServerJob {
    CloseMonth,
    DailyPost,
    Podium,
    ChampionRole,
    SolverCount,
}

keys! { ServerJob {
    CloseMonth = "close_month", DailyPost = "daily_post", Podium = "podium", ChampionRole = "champion_role",
    SolverCount = "solver_count",
} }

/// A piece of work without its target.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum JobKind {
    Game(GameJob),
    Tournament,
    Server(ServerJob),
}

/// Whom a piece of work is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum JobTarget {
    Game(GameId),
    Tournament(TournamentId),
    Server(Scope),
}

#[derive(Clone, Copy, Debug)]
pub struct Due {
    pub work: Job,
    /// Where its requests go. A channel that hangs holds up only its own work.
    pub channel: ChannelId,
    pub at: Timestamp,
}

impl Job {
    pub fn kind(self) -> JobKind {
        match self {
            Self::Game(_, work) => JobKind::Game(work),
            Self::Tournament(_) => JobKind::Tournament,
            Self::Server(_, work) => JobKind::Server(work),
        }
    }

    pub fn target(self) -> JobTarget {
        match self {
            Self::Game(game, _) => JobTarget::Game(game),
            Self::Tournament(id) => JobTarget::Tournament(id),
            Self::Server(server, _) => JobTarget::Server(server),
        }
    }
}

impl JobKind {
    pub fn most_urgent_first() -> impl Iterator<Item = Self> {
        let games = GameJob::VARIANTS.iter().copied().map(Self::Game);
        games
            .chain([Self::Tournament])
            .chain(ServerJob::ALL.iter().copied().map(Self::Server))
    }
}
