//! Solves layer after layer.

use std::borrow::Cow;
use std::collections::HashMap;
use std::fs;
use std::path::Path;

use rayon::prelude::*;

use super::backup::Problem;
use super::entry::Entry;
use super::exits::{best_advances, best_captures};
use super::file::{self, Record, TableError};
use super::slice::{Layer, Slice};
use super::tables::{DRAW_LIMIT, Tables};
use crate::progress;

/// A part of the game that no move leaves.
#[derive(Clone, Copy, Debug)]
pub struct Scope {
    /// The most forward steps that a flock may need to put every goose on rank 7.
    pub to_go: u8,
}

impl Scope {
    /// Every position.
    pub const WHOLE: Self = Self { to_go: u8::MAX };
}

/// Writes the tables to `dir`, keeping those that are already there, and opens them.
pub fn solve(dir: &Path, scope: Scope) -> Result<Tables, TableError> {
    fs::create_dir_all(dir).map_err(|cause| TableError::Io(dir.to_owned(), cause))?;
    let tables = Tables::at(dir);
    let layers: Vec<(Layer, &[Slice])> = tables
        .layers()
        .filter(|&(layer, _)| layer.to_go <= scope.to_go && !file::path(dir, layer).exists())
        .collect();
    let slices = layers.iter().flat_map(|(_, slices)| *slices);
    let bar = progress::bar("flocks", slices.map(|slice| slice.len() as u64).sum());

    // Forward steps lead only to the layer solved last, so it alone is kept with the fox to move.
    let mut ahead = HashMap::new();
    for (layer, slices) in layers {
        let solved: Vec<(Record, Vec<Entry>)> = (slices.par_iter().with_max_len(1))
            .map(|&slice| {
                solve_slice(slice, &tables, &ahead).inspect(|_| bar.inc(slice.len() as u64))
            })
            .collect::<Result<_, _>>()?;
        let (records, fox_to_move): (Vec<_>, Vec<_>) = solved.into_iter().unzip();
        ahead = slices.iter().copied().zip(fox_to_move).collect();
        file::write(&file::path(dir, layer), &records)?;
    }
    bar.finish_and_clear();
    Ok(tables)
}

fn solve_slice(
    slice: Slice,
    tables: &Tables,
    ahead: &HashMap<Slice, Vec<Entry>>,
) -> Result<(Record, Vec<Entry>), TableError> {
    let flocks = &slice.flocks();
    let advances = &best_advances(slice, flocks, |next| match ahead.get(&next) {
        Some(entries) => Ok(Cow::from(entries)),
        None => tables.fox_to_move(next).map(Cow::from),
    })?;
    let captures = &best_captures(slice, flocks, |next| tables.geese_to_move(next))?;
    let problem = Problem {
        slice,
        flocks,
        advances,
        captures,
    };

    // The fox to move at a count of 0 needs the geese to move at 1. If that backup settles, its
    // values hold for the geese at 0 as well.
    let count_1 = problem.solve(DRAW_LIMIT - 1);
    let count_0 = match count_1.settled {
        Some(_) => Vec::new(),
        None => problem.solve(DRAW_LIMIT).geese_to_move,
    };
    let mut entries = Vec::with_capacity(flocks.len());
    for table in [&count_0, &count_1.geese_to_move] {
        entries.extend(table.iter().zip(flocks).map(|(e, &flock)| e.pack(flock)));
    }
    let settled = count_1.settled;
    Ok((Record { settled, entries }, count_1.fox_to_move))
}
