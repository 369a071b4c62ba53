//! Background jobs, which fall due without a click.

use strum::VariantArray;

use crate::basics::{ChannelId, GameId, Key, Scope, Timestamp, TournamentId, keys};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Job {
    Game(GameId, GameJob),
    /// Starts the tournament, and syncs its card and announcements.
    Tournament(TournamentId),
    Server(Scope, ServerJob),
}

/// The variants are in order of urgency, the most urgent first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray)]
pub enum GameJob {
    Warning,
    Notice,
    ComputerTurn,
    Deadline,
    Board,
    /// Tells the members who asked that a quick game is waiting.
    Alerts,
}

/// The variants are in order of urgency, the most urgent first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ServerJob {
    CloseMonth,
    DailyPost,
    Podium,
    ChampionRole,
    SolverCount,
    /// Lifts the bars that have ended, and deletes old lines of the log.
    Expiry,
}

keys! { ServerJob {
    CloseMonth = "close_month", DailyPost = "daily_post", Podium = "podium", ChampionRole = "champion_role",
    SolverCount = "solver_count", Expiry = "expiry",
} }

/// A job without its target.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum JobKind {
    Game(GameJob),
    Tournament,
    Server(ServerJob),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum JobTarget {
    Game(GameId),
    Tournament(TournamentId),
    Server(Scope),
}

#[derive(Clone, Copy, Debug)]
pub struct Due {
    pub job: Job,
    /// The channel that the job's requests go to. A channel that hangs delays only its own jobs.
    pub channel: ChannelId,
    pub at: Timestamp,
}

impl Job {
    pub fn kind(self) -> JobKind {
        match self {
            Self::Game(_, job) => JobKind::Game(job),
            Self::Tournament(_) => JobKind::Tournament,
            Self::Server(_, job) => JobKind::Server(job),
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
