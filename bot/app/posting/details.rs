//! A game with everything else that its board shows.

use std::collections::BTreeMap;

use foxgeese_engine::Side;

use super::Posting;
use crate::basics::Link;
use crate::game::{BySeat, Game, Mode, Refusal, RefusalInGame, Round, Seat};
use crate::records::{RatingChange, SurvivalScore, Tally};
use crate::settings::{Profile, Settings};

#[derive(Clone, Debug)]
pub struct GameDetails {
    pub game: Game,
    pub posting: Posting,
    pub tournament_name: Option<String>,
    /// The match's winner in the tournament, also by forfeit or seed. It is loaded once the match is over.
    pub pairing_winner: Option<Seat>,
    /// Whether each player has withdrawn and could rejoin. It is loaded once the match is over.
    pub may_rejoin: BySeat<bool>,
    /// What the match gave each player in its arena. It is loaded once the match is over.
    pub arena_points: BySeat<u32>,
    /// Whether its arena still begins matches. It is loaded once the match is over.
    pub arena_goes_on: bool,
    /// Where each player's next match in the tournament is. It is loaded once the match is over.
    pub next_boards: BySeat<Option<Link>>,
    pub profiles: BySeat<Option<Profile>>,
    /// Each player's record in this kind of game at the end of each finished round, by round index.
    pub records: BySeat<BTreeMap<usize, Tally>>,
    /// Each entry starts with the index of its round.
    pub rating_changes: Vec<(usize, Seat, RatingChange)>,
    /// The player's best survival score before each finished round as the fox against hard, by round index.
    pub earlier_bests: BTreeMap<usize, SurvivalScore>,
}

impl GameDetails {
    pub fn wants_text_board(&self) -> bool {
        self.profiles
            .0
            .iter()
            .flatten()
            .any(|profile| profile.settings.text_board)
    }

    /// Whether the board is given as text, beside its picture or in its place.
    pub fn has_text_board(&self) -> bool {
        self.wants_text_board() || self.posting.pictures_refused
    }

    /// Between people, the marks would be help that only one of them had asked for.
    pub fn wants_danger_marks(&self) -> bool {
        let marks_danger = |level| self.settings(Seat::First).marks_danger_against(level);
        self.game.terms.mode.level().is_some_and(marks_danger)
    }

    pub fn has_newcomer(&self) -> bool {
        self.profiles.0.iter().flatten().any(Profile::is_newcomer)
    }

    pub fn is_learning(&self, seat: Seat) -> bool {
        self.profile(seat).is_some_and(Profile::is_learning)
    }

    /// Reads the setting of whoever moves the geese in `round`, since the buttons are theirs.
    pub fn wants_one_tap(&self, round: &Round) -> bool {
        self.settings(round.seat_of(Side::Geese)).one_tap
    }

    /// The settings of the account that acts for `seat`, or the defaults if none does.
    pub fn settings(&self, seat: Seat) -> Settings {
        self.profile(seat)
            .map(|profile| profile.settings)
            .unwrap_or_default()
    }

    fn profile(&self, seat: Seat) -> Option<&Profile> {
        let seat = match self.game.terms.mode {
            Mode::Hotseat => Seat::First,
            Mode::Versus { .. } | Mode::Solo(_) => seat,
        };
        self.profiles[seat].as_ref()
    }

    /// Returns `None` for a private board.
    pub fn public_link(&self) -> Option<Link> {
        (!self.game.terms.private).then(|| self.link())
    }

    pub fn refusal(&self, cause: Refusal) -> RefusalInGame {
        RefusalInGame {
            game: self.game.id,
            link: self.public_link(),
            cause,
        }
    }

    pub fn link(&self) -> Link {
        Link {
            server: self.game.in_server.then_some(self.game.scope),
            channel: self.posting.channel,
            message: self.posting.message,
        }
    }
}
