//! Seeded games between two players.

mod player;
mod report;

use anyhow::bail;
use cpu_time::ThreadTime;
use foxgeese_engine::{History, Position, RuleSet, Side};
use rand::prelude::*;
use rayon::prelude::*;

pub use self::player::Player;
pub use self::report::{Game, Report, Share};
use crate::solver::{Tables, Value};
use crate::{progress, seeded};

/// A series of games, told from the side of `player`.
#[derive(Clone, Copy)]
pub struct Series<'a> {
    pub rule_set: RuleSet,
    pub player: Player,
    pub opponent: Player,
    /// The side of `player`. Without one, each opening is played from both sides.
    pub side: Option<Side>,
    pub games: u32,
    /// The number of random plies that each game begins with.
    pub opening: u16,
    /// With tables, only openings that the geese still win are played.
    pub tables: Option<&'a Tables>,
    pub seed: u64,
}

impl Series<'_> {
    /// Plays the games on every core. The results depend on the seed alone.
    pub fn play(&self) -> anyhow::Result<Report> {
        let bar = progress::bar("games", self.games.into());
        let games = (0..self.games).into_par_iter().with_max_len(1);
        let games = games.map(|number| self.play_game(number.into()).inspect(|_| bar.inc(1)));
        let games = games.collect::<anyhow::Result<_>>();
        bar.finish_and_clear();
        Ok(Report { games: games? })
    }

    fn play_game(&self, number: u64) -> anyhow::Result<Game> {
        let (side, opening) = match self.side {
            Some(side) => (side, number),
            None => (Side::ALL[number as usize % 2], number / 2),
        };
        let mut history = self.opening(&mut seeded(self.seed, 2 * opening))?;
        let rng = &mut seeded(self.seed, 2 * number + 1);
        let mut thinking = Vec::new();
        while history.outcome().is_none() {
            let play = if history.position().turn() == side {
                let clock = ThreadTime::try_now()?;
                let play = self.player.choose(&history, self.tables, rng)?;
                thinking.push(clock.try_elapsed()?);
                play
            } else {
                self.opponent.choose(&history, self.tables, rng)?
            };
            history.play(play)?;
        }
        Ok(Game {
            side,
            history,
            thinking,
        })
    }

    fn opening(&self, rng: &mut impl Rng) -> anyhow::Result<History> {
        for _ in 0..10_000 {
            let history = random_opening(self.rule_set, self.opening, rng)?;
            let position = history.position();
            let geese_win = Value::of(Some(Side::Geese), position.turn());
            let fit = match self.tables {
                Some(tables) => tables.value(&position)? == geese_win,
                None => true,
            };
            if fit && history.outcome().is_none() {
                return Ok(history);
            }
        }
        bail!("found no playable opening of {} plies", self.opening)
    }
}

/// A game from the start, after `plies` random moves or as many as it lasted.
pub(crate) fn random_opening(
    rule_set: RuleSet,
    plies: u16,
    rng: &mut impl Rng,
) -> anyhow::Result<History> {
    let fox_begins = rule_set.rules().dice && rng.random();
    let first = if fox_begins { Side::Fox } else { Side::Geese };
    let mut history = History::new(Position::start(rule_set, first));
    for _ in 0..plies {
        match history.legal_moves().choose(rng) {
            Some(&play) => history.play(play)?,
            None => break,
        }
    }
    Ok(history)
}
