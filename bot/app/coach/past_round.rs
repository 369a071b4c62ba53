//! A finished round: who may see it, and how to play on from one of its positions.

use foxgeese_engine::{History, Level, Move, Side};

use super::Attempt;
use crate::basics::{GameId, UserId};
use crate::game::{Game, Mode, NextGame, Playable, Refusal, Round, RoundEnd, RoundId, Seat, Terms};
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

    /// The side that `user` played. In hot-seat they played both, and have none.
    pub fn side_of(&self, user: UserId) -> Option<Side> {
        let seat = self.game().seat_of(user)?;
        (self.game().terms.mode != Mode::Hotseat).then(|| self.round().side_of(seat))
    }

    /// The round as it stood before the move at `ply`.
    pub fn before(&self, ply: usize) -> History {
        let mut earlier = self.round().playable.clone();
        earlier.rewind_to(ply);
        earlier.history
    }

    /// The move to try again from the position after `plies`: the latest that `side` has made, or else its
    /// first. Without a side, either one's will do.
    pub fn ply_to_retry(&self, side: Option<Side>, plies: usize) -> Option<usize> {
        let (round, positions) = (self.round(), self.round().history.positions());
        let mut own =
            (0..round.plies()).filter(|&ply| side.is_none_or(|it| positions[ply].turn() == it));
        own.clone().rfind(|&ply| ply < plies).or(own.next())
    }

    /// Where a second try at the move at `ply` has led.
    pub fn attempted(&self, ply: usize, attempt: Attempt) -> Result<Playable, Refusal> {
        let mut playable = Playable::from(self.before(ply));
        let is_legal = match attempt {
            Attempt::Begun | Attempt::Picked(_) => true,
            Attempt::Played(tried) => playable.history.play(tried).is_ok(),
            Attempt::Chain(chain) => {
                playable.chain = Some(chain);
                !playable.next_hops().is_empty()
            }
        };
        (is_legal && ply < self.round().plies())
            .then_some(playable)
            .ok_or(Refusal::UnknownButton)
    }

    /// Sets up a private, assisted game against the computer after `plies`, in which `user` has made the
    /// move `tried`. Without one, a player keeps their side and anybody else takes the side to move; if the
    /// round was over there, it starts at that side's last turn.
    pub fn play_on(
        &self,
        user: UserId,
        plies: usize,
        tried: Option<Move>,
    ) -> Result<NextGame, Refusal> {
        let (terms, round) = (self.game().terms, self.round());
        let mut plies = plies.min(round.plies());
        let own_side = self.side_of(user).filter(|_| tried.is_none());
        let side = own_side.unwrap_or(round.history.positions()[plies].turn());
        if plies == round.plies() && round.history.outcome().is_some() {
            plies = round.before_last_move_of(side).unwrap_or(0);
        }
        let mut branch = round.branch_at(plies, Seat::of_fox_if_first_plays(side));
        let is_illegal = tried.is_some_and(|tried| branch.history.play(tried).is_err());
        if is_illegal || branch.history.outcome().is_some() {
            return Err(Refusal::UnknownButton);
        }
        let mode = Mode::Solo(terms.mode.level().unwrap_or(PRACTICE_LEVEL));
        Ok(NextGame {
            terms: Terms {
                mode,
                rounds: 1,
                side: side.into(),
                private: true,
                tournament: None,
                arena: false,
                quick: false,
                ..terms
            },
            round: Some(branch),
        })
    }
}

impl Round {
    pub fn is_reviewable(&self) -> bool {
        self.end.is_some() && self.plies() > 0
    }
}
