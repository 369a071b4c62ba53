//! A game with all else that its board shows.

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
    /// Whom the tournament gave its match to, also by forfeit or seed; loaded once the match is over.
    pub pairing_winner: Option<Seat>,
    /// Whether each player has withdrawn from the tournament and could come back; loaded likewise.
    pub may_rejoin: BySeat<bool>,
    pub profiles: BySeat<Option<Profile>>,
    /// By index of a finished round: the player's record in this kind of game when it ended.
    pub records: BySeat<BTreeMap<usize, Tally>>,
    /// By index of the round.
    pub rating_changes: Vec<(usize, Seat, RatingChange)>,
    /// By index of a finished round as the fox against hard: the player's best until then.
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

    /// The setting of whoever moves the geese in `round`, since the buttons are theirs.
    pub fn wants_one_tap(&self, round: &Round) -> bool {
        self.settings(round.seat_of(Side::Geese)).one_tap
    }

    /// Those of the account that acts for `seat`, or the usual ones if none does.
    pub fn settings(&self, seat: Seat) -> Settings {
        let seat = match self.game.terms.mode {
            Mode::Hotseat => Seat::First,
            Mode::Versus { .. } | Mode::Solo(_) => seat,
        };
        let profile = self.profiles[seat].as_ref();
        profile.map(|profile| profile.settings).unwrap_or_default()
    }

    /// No link leads to a private board.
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
