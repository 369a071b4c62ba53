//! The workshop behind the foxgeese computer player: a solver, a trainer and an arena.
//!
//! This library serves the `foxgeese-lab` binary and its tests. It is internal, and may change
//! in any release.

pub mod accuracy;
pub mod arena;
pub mod ladder;
mod progress;
pub mod prove;
pub mod puzzles;
pub mod reference;
pub mod reviews;
pub mod solver;
pub mod sprints;
pub mod train;
mod walk;

use std::path::{self, Path};

use anyhow::{Context, ensure};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

/// The chance of one task among many, so that results do not depend on the number of threads.
pub fn seeded(seed: u64, task: u64) -> ChaCha8Rng {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    rng.set_stream(task);
    rng
}

/// Refuses a path that cannot be a file, before the long work that would fill it.
pub fn check_output_file(file: &Path) -> anyhow::Result<()> {
    let cannot_write = format!("cannot write {}", file.display());
    let whole = path::absolute(file).context(cannot_write.clone())?;
    ensure!(
        !file.is_dir() && whole.parent().is_some_and(Path::is_dir),
        "{cannot_write}: it must be a file in a folder that exists"
    );
    Ok(())
}
