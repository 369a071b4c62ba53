//! `foxgeese-lab puzzles` and `foxgeese-lab pool`.

use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::process;

use anyhow::Context;
use clap::{Args, value_parser};
use time::{Date, OffsetDateTime};

use super::{Order, extend, parse_date, pool};

#[derive(Args)]
pub struct Command {
    /// The calendar to add a season to; it is made if it does not exist
    file: PathBuf,
    /// The length of the season
    #[arg(long, default_value_t = 105, value_parser = value_parser!(u16).range(1..=260))]
    weeks: u16,
    /// No day up to this one changes, and a new calendar begins with its week [default: now, UTC]
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = parse_date)]
    today: Option<Date>,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

#[derive(Args)]
pub struct PoolCommand {
    /// The pool to add to; it is made if it does not exist
    file: PathBuf,
    /// How many puzzles to add
    #[arg(long, default_value_t = 3_200, value_parser = value_parser!(u16).range(1..=10_000))]
    count: u16,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl Command {
    pub fn run(self, out: &mut impl Write) -> anyhow::Result<()> {
        let order = Order {
            weeks: self.weeks,
            today: self.today.unwrap_or(OffsetDateTime::now_utc().date()),
            seed: self.seed,
        };
        let report = rewrite(&self.file, |old| {
            let new = extend(old, order)?;
            let (games, days, monday) = (new.games, 7 * order.weeks, new.first_day);
            let report = format!("{games} games gave {days} daily puzzles from Monday {monday}");
            Ok((new.text, report))
        })?;
        Ok(writeln!(out, "{report}")?)
    }
}

impl PoolCommand {
    pub fn run(self, out: &mut impl Write) -> anyhow::Result<()> {
        let games = rewrite(&self.file, |old| {
            pool::extend(old, self.count.into(), self.seed)
        })?;
        Ok(writeln!(out, "{games} games gave {} puzzles", self.count)?)
    }
}

/// Replaces the file in one step with the text that `mine` makes of it. A bad folder is refused
/// before the mining.
fn rewrite<T>(
    file: &Path,
    mine: impl FnOnce(Option<&str>) -> anyhow::Result<(String, T)>,
) -> anyhow::Result<T> {
    let cannot = |verb| format!("cannot {verb} {}", file.display());
    let old = match fs::read_to_string(file) {
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        read => Some(read.with_context(|| cannot("read"))?),
    };
    let draft = file.with_added_extension(format!("{}.tmp", process::id()));
    let trial = File::create_new(&draft).and_then(|_| fs::remove_file(&draft));
    trial.with_context(|| cannot("write"))?;
    let (text, report) = mine(old.as_deref()).with_context(|| cannot("add puzzles to"))?;
    fs::write(&draft, text).with_context(|| cannot("write"))?;
    fs::rename(&draft, file).with_context(|| cannot("write"))?;
    Ok(report)
}
