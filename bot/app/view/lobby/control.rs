//! What the lobby's buttons and menus mean.

use crate::basics::{GameId, Scope, keys};
use crate::game::{ChallengeChoice, SoloChoice};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LobbyControl {
    /// Goes back to the lobby.
    Show,
    Commands,
    MoreCommands,
    Shortcut(Shortcut),
    Resume(GameId),
    /// Starts whatever is the player's usual game at the time of the tap.
    Play,
    /// Shows the menus of a game against the computer, set to this choice or else to the usual game.
    ChooseSolo(Option<SoloChoice>),
    StartSolo(SoloChoice),
    ChooseChallenge(Option<ChallengeChoice>),
    /// Challenges the member who is picked from the menu.
    ChallengeMember(ChallengeChoice),
    ChallengeAnyone(ChallengeChoice),
    QuickGame,
    StartAlerts,
    /// The server is named, since an alert may come by DM.
    StopAlerts(Scope),
}

/// An entry of the lobby's menu, which stands for a command with no options.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortcut {
    Rules,
    Games,
    Watch,
    Tournaments,
    Leaderboard,
    Stats,
    History,
    Analyse,
    Hotseat,
    Settings,
    Privacy,
}

keys! { Shortcut {
    Rules = "rules", Games = "games", Watch = "watch", Tournaments = "tournaments",
    Leaderboard = "leaderboard", Stats = "stats", History = "history", Analyse = "analyse",
    Hotseat = "hotseat", Settings = "settings", Privacy = "privacy",
} }
