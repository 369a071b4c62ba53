//! A game as it is shown: in full on its board, or as a line in a list.

use std::collections::BTreeMap;

use foxgeese_engine::Side;

use super::{BySeat, Game, Mode, Phase, Posting, Profile, Round, RoundId, Seat, Settings, Terms};
use crate::basics::{ChannelId, GameId, Link, UserId};
use crate::records::{Holdout, RatingChange, Tally};

/// A game with all else that its board message shows.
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
    pub earlier_bests: BTreeMap<usize, Holdout>,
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

    pub fn link(&self) -> Link {
        Link {
            server: self.game.in_server.then_some(self.game.scope),
            channel: self.posting.channel,
            message: self.posting.message,
        }
    }
}

#[derive(Clone, Debug)]
pub struct GameSummary {
    pub id: GameId,
    pub terms: Terms,
    pub phase: Phase,
    pub channel: ChannelId,
    pub users: BySeat<Option<UserId>>,
    pub names: BySeat<Option<String>>,
}

#[derive(Clone, Debug)]
pub struct RoundSummary {
    pub game: GameSummary,
    pub index: usize,
}

impl RoundSummary {
    pub fn id(&self) -> RoundId {
        RoundId {
            game: self.game.id,
            index: self.index,
        }
    }
}
