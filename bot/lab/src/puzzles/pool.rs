//! Adds puzzles to the trainer's pool.

use std::fmt::Write;

use anyhow::Context;
use foxgeese_engine::coach::{Calendar, PoolPuzzle, Puzzle};
use rand::prelude::*;
use rayon::prelude::*;

use super::difficulty::difficulty;
use super::kind::Kind;
use super::mine::{mine, positions};
use super::with_line_end;
use crate::seeded;

/// The text of `old` with `count` more puzzles, and the number of games that it took.
pub(super) fn extend(old: Option<&str>, count: usize, seed: u64) -> anyhow::Result<(String, u64)> {
    let mut text = with_line_end(old);
    let mut known = Vec::new();
    for (number, line) in (1..).zip(text.lines()) {
        let old: PoolPuzzle = line.parse().with_context(|| format!("line {number}"))?;
        known.push(old.puzzle.position);
    }
    // A position from the middle of a daily puzzle would give its ending away.
    let along = |daily: Puzzle| positions(daily.position, &daily.solution());
    known.extend(Calendar::shipped().puzzles().flat_map(along));

    let mut mix = Vec::from_iter(Kind::hundred());
    mix.shuffle(&mut seeded(seed, u64::MAX));
    let wanted = Vec::from_iter(mix.into_iter().cycle().take(count));
    // A calendar with the same seed must not have been mined from the same games.
    let (puzzles, games) = mine(&wanted, known.into_iter(), !seed)?;
    let graded = puzzles
        .into_par_iter()
        .enumerate()
        .map(|(task, puzzle)| PoolPuzzle {
            difficulty: difficulty(&puzzle, &mut seeded(seed, task as u64)),
            themes: puzzle.themes(),
            puzzle,
        });
    for puzzle in graded.collect::<Vec<_>>() {
        writeln!(text, "{puzzle}")?;
    }
    Ok((text, games))
}
