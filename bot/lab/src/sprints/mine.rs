//! Searches games between the levels for late positions that make a short, even game.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use anyhow::ensure;
use foxgeese_engine::lab::can_force_win;
use foxgeese_engine::{Level, Move, Position, RuleSet, Side};
use rand::prelude::*;
use rayon::prelude::*;

use super::measure::play;
use crate::arena::Report;
use crate::puzzles::looks_played;
use crate::solver::{Tables, Value};
use crate::{progress, seeded, walk};

/// The levels whose games are searched. These geese most often lose three and can still win.
const GEESE_LEVELS: [Level; 2] = [Level::Casual, Level::Tricky];
const FOX_LEVELS: [Level; 3] = [Level::Casual, Level::Medium, Level::Tricky];
const GEESE: RangeInclusive<usize> = 9..=10;
/// Neither side can force a win within this many moves.
const SAFE_MOVES: u8 = 5;
/// A start must pass each of these trials, which have this many games.
const TRIALS: [Trial; 3] = [
    Trial::of_equals(Level::Medium),
    Trial::of_equals(Level::Casual),
    // A newcomer's first game.
    Trial {
        geese: Level::Casual,
        fox: Level::Beginner,
        fewest_wins: 0,
        median_plies: 10..=35,
    },
];
const TRIAL_GAMES: usize = 12;
const MOST_DRAWS: usize = 1;
/// The hard fox thinks long, so it gets only this many games.
const HARD_GAMES: usize = 3;
/// Positions of one game are much alike, so only this many get a trial.
const TRIES_A_GAME: usize = 4;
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
    let geese = GEESE_LEVELS[rng.random_range(0..GEESE_LEVELS.len())];
    let fox = FOX_LEVELS[rng.random_range(0..FOX_LEVELS.len())];
    let usual = Position::start(RuleSet::Classic, Side::Geese);
    let game = play(usual, (geese, Side::Geese), fox, rng)?;
    let mut positions = game.history.positions().to_vec();
    positions.retain(|it| it.turn() == Side::Geese && GEESE.contains(&it.geese().len()));
    let mut candidates = Vec::new();
    for position in positions.iter().filter(|it| looks_played(it)) {
        let start = walk::fresh_count(position)?;
        if first_move_matters(tables, &start)? {
            candidates.push(start);
        }
    }
    candidates.shuffle(rng);
    for start in candidates.into_iter().take(TRIES_A_GAME) {
        if passes_trials(start, rng)?
            && !can_force_win(&start, SAFE_MOVES)
            && hard_fox_can_win(start, rng)?
        {
            return Ok(Some(start));
        }
    }
    Ok(None)
}

/// Whether the geese win with perfect play, but not by every move. The fox then has no forced win at all.
fn first_move_matters(tables: &Tables, start: &Position) -> anyhow::Result<bool> {
    let is_no_win = |&(_, value): &(Move, Value)| value != Value::Win;
    Ok(tables.value(start)? == Value::Win && tables.move_values(start)?.iter().any(is_no_win))
}

/// Games from a start, which must be short, seldom drawn, and not all won by one side.
struct Trial {
    geese: Level,
    fox: Level,
    /// Each side must win this many.
    fewest_wins: usize,
    median_plies: RangeInclusive<usize>,
}

impl Trial {
    const fn of_equals(level: Level) -> Self {
        Self {
            geese: level,
            fox: level,
            fewest_wins: 1,
            median_plies: 10..=30,
        }
    }
}

fn passes_trials(start: Position, rng: &mut impl Rng) -> anyhow::Result<bool> {
    for trial in TRIALS {
        let games =
            (0..TRIAL_GAMES).map(|_| play(start, (trial.geese, Side::Geese), trial.fox, rng));
        let games = games.collect::<anyhow::Result<_>>()?;
        let report = Report { games };
        if report.count(Value::Win).min(report.count(Value::Loss)) < trial.fewest_wins
            || report.count(Value::Draw) > MOST_DRAWS
            || !trial.median_plies.contains(&report.median_plies())
        {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Whether the hard fox beats tricky geese. Without this, good geese would win too surely for skill to show.
fn hard_fox_can_win(start: Position, rng: &mut impl Rng) -> anyhow::Result<bool> {
    for _ in 0..HARD_GAMES {
        if play(start, (Level::Hard, Side::Fox), Level::Tricky, rng)?.result() == Value::Win {
            return Ok(true);
        }
    }
    Ok(false)
}
