//! `foxgeese-lab puzzles`.

use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::path::PathBuf;
use std::process;

use anyhow::Context;
use clap::{Args, value_parser};
use time::{Date, OffsetDateTime};

use super::{Order, extend, parse_date};

#[derive(Args)]
pub struct Command {
    /// The calendar to add a season to; it is made if it does not exist
    file: PathBuf,
    /// The length of the season
    #[arg(long, default_value_t = 105, value_parser = value_parser!(u16).range(1..=260))]
    weeks: u16,
    /// Add this many weeks to the practice pool [default: 40 in a new calendar, else none]
    #[arg(long, value_name = "WEEKS", value_parser = value_parser!(u16).range(1..=260))]
    practice: Option<u16>,
    /// No day up to this one changes, and a new calendar begins with its week [default: now, UTC]
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = parse_date)]
    today: Option<Date>,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl Command {
    pub fn run(self, out: &mut impl Write) -> anyhow::Result<()> {
        let cannot = |verb| format!("cannot {verb} {}", self.file.display());
        let old = match fs::read_to_string(&self.file) {
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            read => Some(read.with_context(|| cannot("read"))?),
        };
        // The calendar is replaced in one step. A bad folder is refused before the mining.
        let draft = self
            .file
            .with_added_extension(format!("{}.tmp", process::id()));
        let trial = File::create_new(&draft).and_then(|_| fs::remove_file(&draft));
        trial.with_context(|| cannot("write"))?;
        let order = Order {
            weeks: self.weeks,
            practice_weeks: self.practice.unwrap_or(if old.is_some() { 0 } else { 40 }),
            today: self.today.unwrap_or(OffsetDateTime::now_utc().date()),
            seed: self.seed,
        };
        let new = extend(old.as_deref(), order).with_context(|| cannot("add a season to"))?;
        fs::write(&draft, new.text).with_context(|| cannot("write"))?;
        fs::rename(&draft, &self.file).with_context(|| cannot("write"))?;
        Ok(writeln!(
            out,
            "{} games gave {} daily puzzles from Monday {}, and {} for practice",
            new.games,
            7 * order.weeks,
            new.first_day,
            7 * order.practice_weeks
        )?)
    }
}
