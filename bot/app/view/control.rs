//! What a button means. It holds all that is needed to act on it, so it outlives any restart.

use foxgeese_engine::Level;

use super::coach::{AnalysisControl, CoachControl};
use super::lobby::LobbyControl;
use super::tournament::TournamentControl;
use crate::basics::{GameId, RulesChoice, TournamentId, UserId, keys};
use crate::club::RoleChoice;
use crate::game::{Action, RoundId, Seen, SetGame, SideChoice, WayToEnd};
use crate::moderation::LogFilter;
use crate::records::{Period, Ranking};
use crate::settings::Setting;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Control {
    Act {
        surface: Surface,
        game: GameId,
        seen: Seen,
        action: Action,
    },
    More {
        game: GameId,
        seen: Seen,
    },
    AskToEnd {
        game: GameId,
        seen: Seen,
        way: WayToEnd,
    },
    /// Only the `help` of earlier releases has this button.
    Play {
        side: SideChoice,
        level: Level,
    },
    Rules(RulesChoice),
    /// Shows another rule set in place of the page that was clicked.
    OtherRules(RulesChoice),
    Leaderboard {
        owner: UserId,
        ranking: Ranking,
        period: Period,
        page: u32,
    },
    History {
        player: UserId,
        page: u32,
    },
    /// A page of the games that can be joined or watched.
    ServerGames(u32),
    /// Shows the leaderboard of the month before the click.
    LastMonth,
    Lobby(LobbyControl),
    Coach(CoachControl),
    Analysis(AnalysisControl),
    StartFrom(SetGame),
    /// Makes the solo round assisted, and then does what the player had asked for.
    Assist(RoundId, Box<Control>),
    Tournament(TournamentId, TournamentControl),
    /// Shows the values that this setting can have.
    OpenSetting(Setting),
    Set(Setting),
    ShareStats(UserId),
    ExportData,
    AskToDeleteData,
    DeleteData,
    ResetLeaderboard,
    ChampionRole(RoleChoice),
    /// Shows the log of moderation in a message of its own.
    OpenLog,
    LogPage(LogFilter, u32),
    /// Backs out of a confirmation.
    Dismiss,
}

/// The kind of message that a game's button sits on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Surface {
    Board,
    /// A private reply.
    Menu,
    /// The private question of which game a command means.
    Choice,
}

keys! { Surface { Board = "board", Menu = "menu", Choice = "choice" } }

impl From<LobbyControl> for Control {
    fn from(control: LobbyControl) -> Self {
        Self::Lobby(control)
    }
}
