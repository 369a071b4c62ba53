//! A finished round: who may see it, and how to play on from one of its positions.

use foxgeese_engine::Level;

use crate::basics::{GameId, UserId};
use crate::game::{Game, Mode, NextGame, Refusal, Round, RoundEnd, RoundId, Seat, Terms};
use crate::posting::GameDetails;

/// The opponent for playing on from a position, if nobody has chosen one.
pub const PRACTICE_LEVEL: Level = Level::Medium;

/// A round as a player names it; with no index, the game's latest that has finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NamedRound {
    pub game: GameId,
    pub index: Option<usize>,
}

impl From<RoundId> for NamedRound {
    fn from(RoundId { game, index }: RoundId) -> Self {
        Self {
            game,
            index: Some(index),
        }
    }
}

/// A finished round with at least one move, which the viewer may see.
#[derive(Clone, Debug)]
pub struct PastRound {
    pub details: GameDetails,
    pub id: RoundId,
    pub end: RoundEnd,
}

impl PastRound {
    pub fn new(
        details: GameDetails,
        index: Option<usize>,
        viewer: UserId,
    ) -> Result<Self, Refusal> {
        let game = &details.game;
        let is_onlooker = game.seat_of(viewer).is_none();
        if is_onlooker && game.terms.private {
            return Err(Refusal::PlayedPrivately);
        }
        if is_onlooker && !game.in_server {
            return Err(Refusal::PrivateGame);
        }
        let latest = game.rounds.iter().rposition(Round::is_reviewable);
        let index = index.or(latest).unwrap_or(0);
        let round = game.rounds.get(index).ok_or(Refusal::NoSuchRound)?;
        let end = round.end.ok_or(Refusal::RoundNotOver)?;
        if !round.is_reviewable() {
            return Err(Refusal::NoMovesPlayed);
        }
        Ok(Self {
            id: RoundId {
                game: game.id,
                index,
            },
            details,
            end,
        })
    }

    /// Refuses a round that the coach may not look at yet.
    pub fn open_to_advice(self) -> Result<Self, Refusal> {
        match self.game().withholds_advice_on(self.id.index) {
            true => Err(Refusal::PairNotOver),
            false => Ok(self),
        }
    }

    pub fn game(&self) -> &Game {
        &self.details.game
    }

    pub fn round(&self) -> &Round {
        &self.game().rounds[self.id.index]
    }

    /// Sets up a private, assisted game against the computer after `plies`. A player keeps their side;
    /// anybody else takes the side to move. If the round was over there, it starts at that side's last turn.
    pub fn retry(&self, user: UserId, plies: usize) -> NextGame {
        let (terms, round) = (self.game().terms, self.round());
        let mut plies = plies.min(round.plies());
        let side = match self.game().seat_of(user) {
            Some(seat) if terms.mode != Mode::Hotseat => round.side_of(seat),
            _ => round.history.positions()[plies].turn(),
        };
        if plies == round.plies() && round.history.outcome().is_some() {
            plies = round.before_last_move_of(side).unwrap_or(0);
        }
        let mode = Mode::Solo(terms.mode.level().unwrap_or(PRACTICE_LEVEL));
        NextGame {
            terms: Terms {
                mode,
                rounds: 1,
                side: side.into(),
                private: true,
                tournament: None,
                quick: false,
                ..terms
            },
            round: Some(round.branch_at(plies, Seat::of_fox_if_first_plays(side))),
        }
    }
}

impl Round {
    pub fn is_reviewable(&self) -> bool {
        self.end.is_some() && self.plies() > 0
    }
}
