//! What the players agreed to before the first move.

use std::time::Duration;

use super::{FEWEST_RATED_PLIES, FEWEST_RATED_SPRINT_PLIES};
use crate::basics::{RulesChoice, TournamentId, keys};
use crate::language::Language;
use foxgeese_engine::{Level, Position, Side};
use rand::Rng;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    pub mode: Mode,
    pub rules: RulesChoice,
    pub rounds: u8,
    /// The first seat's side in round one.
    pub side: SideChoice,
    /// Where every round starts, if the players set that. Such a game is on no leaderboard.
    pub position: Option<Position>,
    /// Whether only its player sees the game, which is possible only against the computer.
    pub private: bool,
    /// The language of the game's boards, whoever clicks them.
    pub language: Language,
    /// The tournament that this is a match of.
    pub tournament: Option<TournamentId>,
    /// Whether that tournament is an arena.
    pub arena: bool,
    /// Whether `Quick game` found the opponent.
    pub quick: bool,
}

impl Terms {
    pub fn is_pairing(self) -> bool {
        self.tournament.is_some()
    }

    pub fn allows_advice(self) -> bool {
        !self.mode.is_rated() && !self.is_pairing()
    }

    pub fn fewest_rated_plies(self) -> usize {
        match self.rules {
            RulesChoice::Sprint => FEWEST_RATED_SPRINT_PLIES,
            RulesChoice::Full(_) => FEWEST_RATED_PLIES,
        }
    }

    /// Whether a move can be taken back, and the game played again.
    pub fn allows_undo_and_rematch(self) -> bool {
        !self.is_pairing()
    }

    /// Whether the better fox wins a level match.
    pub fn has_match_tiebreak(self) -> bool {
        self.is_pairing() && !self.arena
    }

    /// Whether the board has to stay in its channel, where both players can find it.
    pub fn board_stays(self) -> bool {
        self.mode.pace() == Some(Pace::Rapid) || self.is_pairing()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// Two accounts play each other.
    Versus { pace: Pace, rated: bool },
    /// The computer sits in the second seat.
    Solo(Level),
    /// The first seat's account moves both sides.
    Hotseat,
}

impl Mode {
    pub fn pace(self) -> Option<Pace> {
        match self {
            Self::Versus { pace, .. } => Some(pace),
            Self::Solo(_) | Self::Hotseat => None,
        }
    }

    pub fn level(self) -> Option<Level> {
        match self {
            Self::Solo(level) => Some(level),
            Self::Versus { .. } | Self::Hotseat => None,
        }
    }

    pub fn is_versus(self) -> bool {
        matches!(self, Self::Versus { .. })
    }

    /// How many rounds a game has if nobody says. A sprint's start may favour a side, so two people have it once each.
    pub fn usual_rounds(self, rules: RulesChoice) -> u8 {
        if self.is_versus() && rules.is_sprint() {
            2
        } else {
            1
        }
    }

    pub fn is_rated(self) -> bool {
        matches!(self, Self::Versus { rated: true, .. })
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pace {
    #[default]
    Relaxed,
    Live,
    /// Each player has a clock for the whole round.
    Rapid,
}

keys! { Pace { Relaxed = "relaxed", Live = "live", Rapid = "rapid" } }

impl Pace {
    /// The time for one move or, in `rapid`, for a whole round.
    pub fn time_to_move(self, rules: RulesChoice) -> Duration {
        match self {
            Self::Relaxed => Duration::from_hours(48),
            Self::Rapid if rules.is_sprint() => Duration::from_mins(3),
            Self::Live | Self::Rapid => Duration::from_mins(10),
        }
    }

    /// How long before the deadline the one warning comes.
    pub fn warning(self, rules: RulesChoice) -> Duration {
        match self {
            Self::Relaxed => Duration::from_hours(12),
            Self::Rapid if rules.is_sprint() => Duration::from_secs(30),
            Self::Live | Self::Rapid => Duration::from_mins(2),
        }
    }

    /// The time that a tournament's players have to tap `Ready`.
    pub fn time_to_get_ready(self) -> Duration {
        match self {
            Self::Relaxed => Duration::from_hours(48),
            Self::Live | Self::Rapid => Duration::from_mins(5),
        }
    }

    /// `is_open` says that anybody may accept.
    pub fn time_to_accept(self, is_open: bool) -> Duration {
        match self {
            Self::Relaxed if is_open => Duration::from_hours(7 * 24),
            Self::Relaxed => Duration::from_hours(24),
            Self::Live | Self::Rapid => Duration::from_mins(10),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum SideChoice {
    Fox,
    Geese,
    #[default]
    Random,
}

keys! { SideChoice { Fox = "fox", Geese = "geese", Random = "random" } }

impl SideChoice {
    pub fn settle(self, rng: &mut impl Rng) -> Side {
        match self {
            Self::Fox => Side::Fox,
            Self::Geese => Side::Geese,
            Self::Random if rng.random() => Side::Fox,
            Self::Random => Side::Geese,
        }
    }
}

impl From<Side> for SideChoice {
    fn from(side: Side) -> Self {
        match side {
            Side::Fox => Self::Fox,
            Side::Geese => Self::Geese,
        }
    }
}
