//! What an organiser chose.

use std::ops::RangeInclusive;
use std::time::Duration;

use foxgeese_engine::Side;

use crate::basics::{RulesChoice, Timestamp, TournamentId, keys};
use crate::game::{Mode, Pace, Terms};
use crate::language::Language;

/// The first is the default.
pub const TOURNAMENT_PACES: [Pace; 2] = [Pace::Rapid, Pace::Relaxed];
pub const MAX_ENTRANTS: usize = 128;
/// How many tournaments a server may have open or under way.
pub const MAX_CURRENT: usize = 5;
/// With a number beside it, a name still fits an autocomplete choice or a thread's name.
pub const MAX_NAME_CHARS: usize = 60;
pub const ARENA_MINUTES: RangeInclusive<u8> = 15..=180;
const USUAL_ARENA_MINUTES: u8 = 45;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TournamentTerms {
    pub name: String,
    pub format: Format,
    pub rules: RulesChoice,
    pub pace: Pace,
    pub rated: bool,
    /// The maximum number of entrants.
    pub size: usize,
    /// How long an arena lasts, if the organiser said.
    pub minutes: Option<u8>,
    /// If this is `None`, the organiser taps `Start`.
    pub starts_at: Option<Timestamp>,
    /// The language of the tournament's card, announcements and boards.
    pub language: Language,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Arena,
    Knockout,
    League,
    Swiss,
}

keys! { Format { Arena = "arena", Knockout = "knockout", League = "league", Swiss = "swiss" } }

impl Format {
    pub fn most_entrants(self) -> usize {
        match self {
            Self::League => 20,
            Self::Arena | Self::Knockout | Self::Swiss => MAX_ENTRANTS,
        }
    }

    /// How many stages a tournament with this many players needs.
    pub fn stages(self, players: usize) -> usize {
        let players = players.max(2);
        match self {
            Self::Arena => 1,
            Self::League => players.next_multiple_of(2) - 1,
            Self::Knockout | Self::Swiss => players.next_power_of_two().ilog2() as usize,
        }
    }
}

impl TournamentTerms {
    /// The terms of each pairing, whose first seat has the lower seed.
    pub fn of_pairing(&self, id: TournamentId) -> Terms {
        Terms {
            mode: Mode::Versus {
                pace: self.pace,
                rated: self.rated,
            },
            rules: self.rules,
            rounds: 2,
            position: None,
            private: false,
            language: self.language,
            side: Side::Fox.into(),
            tournament: Some(id),
            arena: self.format == Format::Arena,
            quick: false,
        }
    }

    pub fn arena_length(&self) -> Duration {
        Duration::from_mins(self.minutes.unwrap_or(USUAL_ARENA_MINUTES).into())
    }

    /// Estimates the length from 140 moves a match, at 13 seconds a move or ten moves a day.
    /// Sprints take a third of that.
    pub fn likely_length(&self, players: usize) -> Duration {
        let a_match = match self.pace {
            Pace::Rapid | Pace::Live => Duration::from_mins(30),
            Pace::Relaxed => Duration::from_hours(14 * 24),
        };
        let whole = a_match * self.format.stages(players) as u32;
        match self.rules {
            RulesChoice::Sprint => whole / 3,
            RulesChoice::Full(_) => whole,
        }
    }
}
