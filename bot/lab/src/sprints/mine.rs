//! Searches games between the levels for late positions that make a short, even game.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use anyhow::ensure;
use foxgeese_engine::lab::can_force_win;
use foxgeese_engine::{Level, Position, RuleSet, Side};
use rand::prelude::*;
use rayon::prelude::*;

use super::play;
use crate::arena::Report;
use crate::solver::{Tables, Value};
use crate::{progress, seeded, walk};

/// The levels whose games are searched. Lower ones scatter their geese, and hard loses none.
const PLAYERS: [Level; 3] = [Level::Casual, Level::Medium, Level::Tricky];
const GEESE: RangeInclusive<usize> = 9..=10;
/// Neither side can force a win within this many moves.
const SAFE_MOVES: u8 = 5;
/// Each of these plays itself from a start, in this many games.
const TRIAL_LEVELS: [Level; 2] = [Level::Medium, Level::Casual];
const TRIAL_GAMES: usize = 12;
const FEWEST_WINS_A_SIDE: usize = 2;
const MOST_DRAWS: usize = 1;
const MEDIAN_PLIES: RangeInclusive<usize> = 12..=30;
/// Games are searched this many at a time.
const BATCH: u64 = 32;
/// After this many games in a row without a new start, there are taken to be no more.
const PATIENCE: u64 = 5_000;

/// A book of `wanted` starts, and the number of games that it took. A game gives at most one, and no two
/// have the same flock, mirrored or not. The result depends on the seed and not on the number of threads.
pub fn mine(tables: &Tables, wanted: usize, seed: u64) -> anyhow::Result<(Vec<Position>, u64)> {
    let bar = progress::bar("starts", wanted as u64);
    let (mut book, mut flocks) = (Vec::new(), HashSet::new());
    let (mut games, mut last_fruitful) = (0, 0);
    while book.len() < wanted {
        ensure!(
            games < last_fruitful + PATIENCE,
            "{PATIENCE} games in a row gave no new start: ask for fewer"
        );
        let batch = (games..games + BATCH).into_par_iter();
        let batch = batch.map(|game| search_game(tables, &mut seeded(seed, game)));
        let found: Vec<Option<Position>> = batch.collect::<anyhow::Result<_>>()?;
        games += BATCH;
        for start in found.into_iter().flatten() {
            if flocks.insert(unmirrored(&start)) {
                book.push(start);
                last_fruitful = games;
                bar.inc(1);
            }
        }
    }
    bar.finish_and_clear();
    book.truncate(wanted);
    Ok((book, games))
}

/// The same key for a flock and for its mirror image.
pub fn unmirrored(position: &Position) -> u64 {
    (position.geese().bits()).min(position.geese().mirrored().bits())
}

fn search_game(tables: &Tables, rng: &mut impl Rng) -> anyhow::Result<Option<Position>> {
    let [geese, fox] = [(); 2].map(|()| PLAYERS[rng.random_range(0..PLAYERS.len())]);
    let usual = Position::start(RuleSet::Classic, Side::Geese);
    let game = play(usual, (geese, Side::Geese), fox, rng)?;
    let mut positions = game.history.positions().to_vec();
    positions.retain(|it| it.turn() == Side::Geese && GEESE.contains(&it.geese().len()));
    positions.shuffle(rng);
    for position in positions {
        let start = walk::fresh_count(&position)?;
        if looks_played(&start)
            && first_move_matters(tables, &start)?
            && plays_well(start, rng)?
            && !can_force_win(&start, SAFE_MOVES)
        {
            return Ok(Some(start));
        }
    }
    Ok(None)
}

/// Whether the geese win with perfect play, but not by every move. The fox then has no forced win at all.
fn first_move_matters(tables: &Tables, start: &Position) -> anyhow::Result<bool> {
    let moves = tables.move_values(start)?;
    let winning = moves.iter().filter(|&&(_, value)| value == Value::Win);
    Ok((1..moves.len()).contains(&winning.count()))
}

/// Whether games from here are short, seldom drawn, and won by both sides.
fn plays_well(start: Position, rng: &mut impl Rng) -> anyhow::Result<bool> {
    for level in TRIAL_LEVELS {
        let games = (0..TRIAL_GAMES).map(|_| play(start, (level, Side::Geese), level, rng));
        let games = games.collect::<anyhow::Result<_>>()?;
        let trial = Report { games };
        if trial.count(Value::Win).min(trial.count(Value::Loss)) < FEWEST_WINS_A_SIDE
            || trial.count(Value::Draw) > MOST_DRAWS
            || !MEDIAN_PLIES.contains(&trial.median_plies())
        {
            return Ok(false);
        }
    }
    Ok(true)
}

pub fn looks_played(position: &Position) -> bool {
    let (rules, geese) = (position.rule_set().rules(), position.geese());
    let strays = |&goose: &foxgeese_engine::Point| {
        let mut beside = foxgeese_engine::Direction::ALL
            .into_iter()
            .filter_map(|way| rules.line(goose, way));
        !beside.any(|point| geese.contains(point))
    };
    geese.into_iter().filter(strays).count() <= 1
}
