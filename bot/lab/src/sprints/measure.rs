//! Seeded games between levels, from given starts.

use foxgeese_engine::{History, Level, Position, Side, best_move};
use rand::prelude::*;
use rayon::prelude::*;

use crate::arena::{Game, Report};
use crate::seeded;

/// Games from every start of a book.
#[derive(Clone, Copy)]
pub struct Measure<'a> {
    pub book: &'a [Position],
    /// How many are played from each start, on each side.
    pub games: u16,
    pub seed: u64,
}

impl Measure<'_> {
    /// Reports from the side of `level`, which plays each of `sides`. The results depend on the seed alone.
    pub fn play(self, level: Level, opponent: Level, sides: &[Side]) -> anyhow::Result<Report> {
        let starts = (0..self.games).flat_map(|_| self.book);
        let games = starts.flat_map(|&start| sides.iter().map(move |&side| (start, side)));
        let games = Vec::from_iter((0..).zip(games)).into_par_iter();
        let games = games.map(|(number, (start, side))| {
            play(
                start,
                (level, side),
                opponent,
                &mut seeded(self.seed, number),
            )
        });
        let games = games.collect::<anyhow::Result<_>>()?;
        Ok(Report { games })
    }
}

/// One game, told from the side of `level`.
pub(crate) fn play(
    start: Position,
    (level, side): (Level, Side),
    opponent: Level,
    rng: &mut impl Rng,
) -> anyhow::Result<Game> {
    let mut history = History::new(start);
    let mover = |history: &History| match history.position().turn() == side {
        true => level,
        false => opponent,
    };
    while let Some(chosen) = best_move(&history, mover(&history), rng.random()) {
        history.play(chosen)?;
    }
    Ok(Game {
        side,
        history,
        thinking: Vec::new(),
    })
}
